use caselle::mines::rules::{First, Layout, LayoutError, Mode, Position, Size, Spec, SpecError, ThreeBv};

#[test]
fn neighbours_stop_at_the_edges() {
    let size = Size::new(4, 3).unwrap();
    let around = |cell| size.neighbours(cell).collect::<Vec<_>>();
    assert_eq!(around(0), [1, 4, 5]);
    assert_eq!(around(7), [2, 3, 6, 10, 11]);
    assert_eq!(around(5), [0, 1, 2, 4, 6, 8, 9, 10]);
    assert_eq!(Size::new(1, 1).unwrap().neighbours(0).count(), 0);
}

#[test]
fn a_layout_numbers_its_cells() {
    let size = Size::new(3, 3).unwrap();
    let layout = Layout::new(size, &[0, 1]).unwrap();
    let numbers: Vec<_> = (0..9).map(|cell| layout.number(cell)).collect();
    assert_eq!(numbers, [None, None, Some(1), Some(2), Some(2), Some(1), Some(0), Some(0), Some(0)]);
    assert_eq!(Layout::new(size, &[0, 1, 2, 3, 5, 6, 7, 8]).unwrap().number(4), Some(8));
    assert_eq!(Layout::new(size, &[5, 4, 5]), Err(LayoutError::ListedTwice { x: 2, y: 1 }));
    assert_eq!(Layout::new(size, &[9]), Err(LayoutError::OffBoard { x: 0, y: 3 }));
}

#[test]
fn a_spec_names_what_is_wrong_with_it() {
    let spec = |width, height, mines, first| Spec::new(width, height, mines, Mode::Classic, first, 0);
    assert_eq!(spec(5, 5, 21, Some(First::Opening)), Err(SpecError::Mines { most: 16 }));
    assert_eq!(spec(5, 5, 25, None), Err(SpecError::Mines { most: 24 }));
    assert_eq!(spec(5, 5, 0, None), Err(SpecError::Mines { most: 16 }));
    for side in [0, 1, 256, usize::MAX] {
        assert_eq!(spec(side, 5, 1, None), Err(SpecError::Width));
        assert_eq!(spec(5, side, 1, None), Err(SpecError::Height));
    }
    assert_eq!(spec(5, 5, 16, None).unwrap().first, First::Opening);
    assert_eq!(spec(5, 5, 17, None).unwrap().first, First::Safe);
}

#[test]
fn three_bv_counts_what_is_cleared() {
    // 0 0 1 * 2 * 1
    let layout = Layout::new(Size::new(7, 1).unwrap(), &[3, 5]).unwrap();
    let count = |open: &[usize]| ThreeBv::of(&layout, |cell| open.contains(&cell));
    assert_eq!(count(&[]), ThreeBv { total: 3, cleared: 0, openings: 1 });
    assert_eq!(count(&[2]).cleared, 0);
    assert_eq!(count(&[2, 4]).cleared, 1);
    assert_eq!(count(&[0, 1, 2, 4, 6]).cleared, 3);
}

#[test]
fn stored_values_are_checked_when_read() {
    let read = |text| serde_json::from_str::<Position>(text).is_ok();
    assert!(read(r#"{"size":{"width":2,"height":1},"mine_count":1,"clues":[1,null]}"#));
    assert!(!read(r#"{"size":{"width":3,"height":1},"mine_count":1,"clues":[1,null]}"#));
    assert!(!read(r#"{"size":{"width":2,"height":1},"mine_count":1,"clues":[9,null]}"#));
    assert!(!read(r#"{"size":{"width":0,"height":1},"mine_count":0,"clues":[]}"#));
    assert!(serde_json::from_str::<Layout>("[2,2,0,1,1,1]").is_ok());
    assert!(serde_json::from_str::<Layout>("[2,2,0,1,2,1]").is_err());
}
