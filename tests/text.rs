//! Which characters the faces have, and how text is measured, wrapped and cut.

use arcade::canvas::{Canvas, Colour, Rect, TextStyle, WIDTH};
use encoding_rs::{BIG5, Encoding, GBK};
use proptest::prelude::*;
use std::collections::HashSet;
use std::ops::RangeInclusive;

const TEXT: TextStyle = TextStyle::TEXT;
const TITLE: TextStyle = TextStyle::title(1.0);

/// The pixels that each character lights, with the top left of its line at 4, 4.
fn inks(text: &str, style: TextStyle) -> Vec<Vec<(i32, i32)>> {
    let mut canvas = Canvas::default();
    let ink = |c: char| {
        canvas.rect(Rect::new(0.0, 0.0, 20.0, 20.0), Colour::from_channels([0, 0, 0, 255]));
        canvas.text(&c.to_string(), 4.0, 4.0, Colour::WHITE, style);
        let square = (0..20).flat_map(|y| (0..20).map(move |x| (x, y)));
        square.filter(|(x, y)| canvas.pixels()[(y * WIDTH + x) as usize] != 0).collect()
    };
    text.chars().map(ink).collect()
}

/// The characters of `text` that draw as nothing, or as either width of box.
fn missing(text: &str, style: TextStyle) -> String {
    let boxes = inks("😀𠀀 ", style);
    let drawn = text.chars().zip(inks(text, style));
    drawn.filter(|(_, ink)| boxes.contains(ink)).map(|(c, _)| c).collect()
}

fn chinese(encoding: &'static Encoding, codes: RangeInclusive<u16>, first_trail: u8) -> String {
    let pairs = codes.map(u16::to_be_bytes).filter(|[_, trail]| *trail >= first_trail);
    let decoded: String = pairs.map(|pair| encoding.decode(&pair).0.into_owned()).collect();
    decoded.chars().filter(|c| ('一'..='鿿').contains(c)).collect()
}

#[test]
fn latin_greek_and_cyrillic_draw_in_both_faces() {
    let latin = ('!'..='~').chain('À'..='ž').chain("ȘșȚțƠơƯư".chars()).chain('Ạ'..='ỹ');
    let greek = ('Α'..='Ρ').chain('Σ'..='ώ').chain("ΆΈΉΊΌΎΏΐἀῆῷ".chars());
    let letters: String = latin.chain(greek).chain('Ѐ'..='џ').chain("ҐґҚқӘә".chars()).collect();
    assert_eq!([missing(&letters, TEXT), missing(&letters, TITLE)], ["", ""]);
}

#[test]
fn no_two_capitals_of_an_alphabet_look_alike() {
    let greek = String::from_iter(('Α'..='Ρ').chain('Σ'..='Ϋ'));
    let cyrillic = String::from_iter(('Ё'..='Ќ').chain('Ў'..='Я').chain(['Ґ']));
    for alphabet in [String::from_iter('A'..='Z'), greek, cyrillic] {
        let distinct: HashSet<_> = inks(&alphabet, TITLE).into_iter().collect();
        assert_eq!(distinct.len(), alphabet.chars().count(), "{alphabet}");
    }
}

#[test]
fn the_first_levels_of_both_chinese_standards_draw_in_both_faces() {
    let simplified = chinese(GBK, 0xb0a1..=0xd7f9, 0xa1);
    let traditional = chinese(BIG5, 0xa440..=0xc67e, 0x40);
    assert_eq!([simplified.chars().count(), traditional.chars().count()], [3755, 5401]);
    let all = simplified + &traditional + "，。、：；！？（）《》「」“”…—";
    assert_eq!([missing(&all, TEXT), missing(&all, TITLE)], ["", ""]);
}

#[test]
fn kana_and_hangul_draw_and_korean_breaks_at_its_spaces() {
    let all =
        String::from_iter(('ぁ'..='ん').chain('ァ'..='ヶ').chain('가'..='힣').chain(['ー', 'ㅋ']));
    assert_eq!(missing(&all, TEXT), "");
    assert_eq!(TEXT.wrapped(48.0).lines("새 테트리스"), ["새", "테트리스"]);
    assert_eq!(TEXT.wrapped(48.0).lines("ゲームオーバー"), ["ゲーム", "オーバー"]);
}

#[test]
fn a_zero_is_hollow_and_is_no_letter() {
    let [zero, letter] = [0, 1].map(|index| inks("0O", TITLE).remove(index));
    assert!((6..9).all(|x| (6..9).all(|y| !zero.contains(&(x, y)))) && zero != letter);
}

#[test]
fn any_other_character_is_a_box() {
    for style in [TEXT, TITLE] {
        for ink in inks("\0กעع😀𠀀\u{10ffff}", style) {
            let ((left, top), (right, bottom)) = (ink[0], ink[ink.len() - 1]);
            let area = (top..=bottom).flat_map(|y| (left..=right).map(move |x| (x, y)));
            let outline =
                area.filter(|(x, y)| [left, right].contains(x) || [top, bottom].contains(y));
            assert_eq!((&ink, ink.len() >= 20), (&outline.collect(), true));
        }
    }
}

#[test]
fn chinese_is_twelve_pixels_square_in_both_faces() {
    assert_eq!([TEXT.measure("aωя"), TEXT.measure("a蛇。")], [(18.0, 12.0), (30.0, 12.0)]);
    assert_eq!([TITLE.measure("aωя"), TITLE.measure("a蛇。")], [(24.0, 8.0), (32.0, 12.0)]);
    assert_eq!(TextStyle::title(2.0).measure("方块\nA"), (48.0, 48.0));
    for style in [TEXT, TITLE] {
        let ink = inks("繼續圖龍", style).concat();
        assert!(ink.iter().all(|(x, y)| (4..16).contains(x) && (4..16).contains(y)));
    }
}

#[test]
fn lines_break_between_words_and_between_chinese_characters() {
    let lines = |text| TEXT.wrapped(48.0).lines(text);
    assert_eq!(lines("one two three overlongword"), ["one two", "three", "overlong", "word"]);
    assert_eq!(lines("一二三四五六七八九"), ["一二三四", "五六七八", "九"]);
    assert_eq!(lines("a 一二三四"), ["a 一二三", "四"]);
    assert_eq!(lines("一二Space三四"), ["一二", "Space三", "四"]);
    assert_eq!(TEXT.wrapped(1.0).lines("一a二"), ["一", "a", "二"]);
}

#[test]
fn punctuation_stays_with_its_chinese_character() {
    let lines = |text| TEXT.wrapped(48.0).lines(text);
    assert_eq!(lines("一二三四。五"), ["一二三", "四。五"]);
    assert_eq!(lines("一二三「四」"), ["一二三", "「四」"]);
    assert_eq!(lines("一二三四!"), ["一二三", "四!"]);
}

#[test]
fn a_line_is_cut_to_a_width_with_dots() {
    assert_eq!([TEXT.cut("abcdefgh", 48.0), TEXT.cut("abcdefghi", 48.0)], ["abcdefgh", "abcde..."]);
    assert_eq!([TEXT.cut("一二三四", 48.0), TEXT.cut("一二三四五", 48.0)], ["一二三四", "一二..."]);
    assert_eq!(TextStyle::title(2.0).cut("A一二三四", 96.0), "A一...");
    assert_eq!(["", "a", "ab"].map(|line| TEXT.cut(line, 0.0)), ["", "a", "..."]);
}

proptest! {
    #[test]
    fn wrapped_and_cut_text_fits_and_wrapping_loses_only_spaces(
        text in "[ab я一二。「😀]{0,40}",
        width in 24.0..120.0,
        style in prop::sample::select(&[TEXT, TITLE][..]),
    ) {
        prop_assert!(style.measure(&style.cut(&text, width)).0 <= width);
        prop_assert!(style.wrapped(width).measure(&text).0 <= width);
        let lines = style.wrapped(width).lines(&text);
        prop_assert_eq!(lines.concat().replace(' ', ""), text.replace(' ', ""));
    }
}
