//! # LeetCode 661, Image Smoother: eight bits each
//!
//! Each pixel becomes the average of its 3x3 window, rounded down. The window includes the pixel,
//! and is cut off at the edges. As in Life, all pixels change at once.
//!
//! A pixel is 0 to 255, and so is an average. So the old value takes eight bits, and the new one
//! takes the next eight.
//!
//! ```text
//!      new      old
//!   00000110 00001001      read the old value:    pixel & 255
//!      6        9          write the new value:   pixel |= average << 8
//!                          move on:               pixel >>= 8
//! ```
//!
//! Time O(mn), extra space O(1).

pub fn smooth(image: &mut [Vec<i32>]) {
    for i in 0..image.len() {
        for j in 0..image[i].len() {
            let (mut sum, mut pixels) = (0, 0);
            for r in i.saturating_sub(1)..(i + 2).min(image.len()) {
                for c in j.saturating_sub(1)..(j + 2).min(image[r].len()) {
                    sum += image[r][c] & 255;
                    pixels += 1;
                }
            }
            image[i][j] |= (sum / pixels) << 8;
        }
    }
    for pixel in image.iter_mut().flatten() {
        *pixel >>= 8;
    }
}
