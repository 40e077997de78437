import java.util.AbstractMap;

/** What LeetCode supplies in place of {@code javafx.util.Pair}. */
class Pair<K, V> extends AbstractMap.SimpleImmutableEntry<K, V> {
  private static final long serialVersionUID = 1;

  Pair(K key, V value) {
    super(key, value);
  }
}
