use caselle::base::calendar::{Date, days_in_month};
use caselle::base::cursor::CursorStep::{Down, Left, PageDown, PageUp, Right, RowEnd, RowStart, Up};
use caselle::base::month::{Month, step};

fn date((year, month, day): (u32, u32, u32)) -> Date {
    Date { year, month, day }
}

#[test]
fn a_month_begins_under_its_weekday() {
    // 1 November 2026 is a Sunday.
    let column =
        |first_weekday| Month { year: 2026, month: 11 }.weeks(first_weekday)[0].iter().position(Option::is_some);
    assert_eq!([1, 6, 7].map(column), [Some(6), Some(1), Some(0)]);
}

#[test]
fn every_month_holds_all_its_days_and_begins_where_the_last_ended() {
    let (mut next, mut column) = (Some(Month { year: 1970, month: 1 }), 3);
    while let Some(month) = next {
        let (weeks, length) = (month.weeks(1), days_in_month(month.year, month.month));
        assert_eq!(weeks[0][column], Some(1));
        assert!(weeks.into_iter().flatten().flatten().eq(1..=length));
        (next, column) = (month.next(date((2101, 1, 1))), (column + length as usize) % 7);
    }
}

#[test]
fn the_cursor_crosses_months_and_stays_between_1970_and_today() {
    let today = (2027, 1, 3);
    for (from, key, to) in [
        ((2027, 1, 1), Left, (2026, 12, 31)),
        ((2026, 12, 31), Right, (2027, 1, 1)),
        ((2024, 3, 7), Up, (2024, 2, 29)),
        ((2026, 12, 27), Down, today),
        ((2026, 12, 28), Down, (2026, 12, 28)),
        (today, Right, today),
        (today, PageDown, today),
        ((2026, 12, 25), PageDown, today),
        ((2026, 3, 31), PageUp, (2026, 2, 28)),
        (today, RowStart, (2027, 1, 1)),
        ((2027, 1, 1), RowEnd, today),
        ((1970, 1, 5), Up, (1970, 1, 5)),
        ((1970, 1, 5), PageUp, (1970, 1, 5)),
    ] {
        assert_eq!(step(date(from), key, date(today)), date(to), "{from:?} {key:?}");
    }
}
