#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| blanks_fuzz::check(b"\0\0ACROSS&DOWN\0", data));
