use rstest::rstest;
use tempfile::TempDir;

use super::*;

struct Machine {
    root: TempDir,
    cache: Cache,
}

impl Machine {
    fn new() -> Self {
        let root = tempfile::tempdir().unwrap();
        Self { cache: Cache { folder: root.path().join("cache") }, root }
    }

    /// Stores a file with the key as its text, and one of `bytes` that takes no room on the disk.
    fn store(&self, key: &str, bytes: u64) -> PathBuf {
        let made = TempDir::new_in(&self.root).unwrap();
        fs::write(made.path().join("text"), key).unwrap();
        File::create(made.path().join("large")).unwrap().set_len(bytes).unwrap();
        self.cache.writer().unwrap().unwrap().store(key, made.path()).unwrap();
        self.cache.entry(hash(key))
    }

    fn restored_text(&self, key: &str) -> Option<String> {
        let build = TempDir::new_in(&self.root).unwrap();
        let to = build.path().join("restored");
        assert_eq!(self.cache.restore(key, &to), to.exists());
        fs::read_to_string(to.join("text")).ok()
    }
}

#[test]
fn an_entry_is_found_by_its_key_alone() {
    let machine = Machine::new();
    machine.store("g++ 12", 0);
    assert_eq!(machine.restored_text("g++ 12").as_deref(), Some("g++ 12"));
    assert_eq!(machine.restored_text("g++ 13"), None);
}

#[rstest]
#[case::changed(|entry: &Path| fs::write(entry.join("text"), "kez"))]
#[case::cut_short(|entry: &Path| fs::write(entry.join("large"), ""))]
#[case::added_to(|entry: &Path| fs::write(entry.join("more"), ""))]
#[case::without_a_file(|entry: &Path| fs::remove_file(entry.join("large")))]
#[case::without_its_checksum(|entry: &Path| fs::remove_file(entry.join(CHECKSUM)))]
#[case::a_file(|entry: &Path| fs::remove_dir_all(entry).and(fs::write(entry, "")))]
fn a_damaged_entry_is_not_used_and_can_be_replaced(#[case] damage: fn(&Path) -> io::Result<()>) {
    let machine = Machine::new();
    damage(&machine.store("key", 9)).unwrap();
    assert_eq!(machine.restored_text("key"), None);
    machine.store("key", 9);
    assert_eq!(machine.restored_text("key").as_deref(), Some("key"));
}

#[cfg(unix)]
#[test]
fn old_entries_go_and_nothing_else_does() {
    let machine = Machine::new();
    let days_old = |folder: PathBuf, days: u64| {
        let then = SystemTime::now() - Duration::from_secs(days * 24 * 60 * 60);
        File::open(&folder).unwrap().set_modified(then).unwrap();
        folder
    };
    let users_own = machine.cache.folder.join("life-build-notes");
    fs::create_dir_all(&users_own).unwrap();
    let users_own = days_old(users_own, 99);
    let expired = days_old(machine.store("expired", 0), 31);
    assert_eq!(machine.restored_text("expired"), None);

    let older = days_old(machine.store("older", 110_000_000), 2);
    let newer = days_old(machine.store("newer", 110_000_000), 1);
    assert!(!expired.exists() && older.exists());
    let newest = machine.store("newest", 110_000_000);
    assert!(!older.exists() && newer.exists() && newest.exists() && users_own.exists());
}
