//! The adders and the rule, as gates with three inputs.
//!
//! AVX-512 computes any such gate in one instruction, given its truth table. The compiler finds
//! only some of them by itself, so each gate here is written once, as a formula, and is either
//! run as it stands or turned into its table at compile time.

use fearless_simd::prelude::*;

macro_rules! gate {
    ($(#[$doc:meta])* fn $name:ident($a:ident, $b:ident, $c:ident) = $formula:expr) => {
        $(#[$doc])*
        #[inline(always)]
        pub(super) fn $name<S: Simd>($a: S::u64s, $b: S::u64s, $c: S::u64s) -> S::u64s {
            #[cfg(target_arch = "x86_64")]
            if let Some(avx512) = $a.token().level().as_avx512() {
                // The bits of these three numbers run through all eight inputs, so the formula
                // applied to them is its own truth table.
                const TABLE: i32 = {
                    let ($a, $b, $c) = (0b1111_0000, 0b1100_1100, 0b1010_1010);
                    $formula & 0b1111_1111
                };
                return avx512::apply::<S, TABLE>(avx512, $a, $b, $c);
            }
            $formula
        }
    };
}

gate! {
    /// The sum bit of a full adder.
    fn odd(a, b, c) = a ^ b ^ c
}

gate! {
    /// The carry bit of a full adder.
    fn majority(a, b, c) = (a & b) | ((a ^ b) & c)
}

// The window's sum arrives as `ones + 2 * (carry + pairs) + 4 * fours`. Three gates decide the
// cell without finishing that addition.

gate! {
    /// The sum is 2, 3, 8 or 9.
    fn near_three(carry, pairs, fours) = (carry | pairs) & (carry ^ pairs ^ fours)
}

gate! {
    /// The cell is live, and the sum is 1, 4, 5, 8 or 9.
    fn near_four(carry, pairs, cell) = cell & !(carry ^ pairs)
}

gate! {
    /// An odd sum that is only near three is 3, since 9 needs a live cell and so is near both.
    /// An even sum that is only near four is 4, in a live cell.
    fn lives(ones, near_three, near_four) = (ones ^ near_four) & (near_three ^ near_four)
}

#[cfg(target_arch = "x86_64")]
mod avx512 {
    use std::arch::x86_64::{__m512i, _mm512_ternarylogic_epi64};

    use fearless_simd::{Avx512, prelude::*, u64x8};

    fearless_simd::kernel!(
        #[inline(always)]
        fn ternary<const TABLE: i32>(token: Avx512, a: __m512i, b: __m512i, c: __m512i) -> __m512i {
            _mm512_ternarylogic_epi64::<TABLE>(a, b, c)
        }
    );

    /// Only the types change on the way in and out, which costs nothing.
    #[inline(always)]
    pub fn apply<S: Simd, const TABLE: i32>(
        token: Avx512,
        a: S::u64s,
        b: S::u64s,
        c: S::u64s,
    ) -> S::u64s {
        let raw = |vector: S::u64s| u64x8::from_slice(token, vector.as_slice()).into();
        let result: u64x8<_> = ternary::<TABLE>(token, raw(a), raw(b), raw(c)).simd_into(token);
        S::u64s::from_slice(a.token(), result.as_slice())
    }
}
