use caselle::maze::rules::geometry::{on_circle, point};
use caselle::maze::rules::grid::{Grid, MAX_CELLS, MAX_RINGS, Shape, SizeError, each};
use caselle::maze::rules::level::Level;

fn grids() -> impl Iterator<Item = Grid> {
    Shape::NAMED
        .into_iter()
        .flat_map(|(_, shape)| [(2, 2), (7, 4), (4, 13)].map(|(w, h)| Grid::new(shape, w, h).unwrap()))
}

#[test]
fn neighbours_share_a_side_and_draw_it_in_one_place() {
    for grid in grids() {
        for cell in 0..grid.cells() {
            for side in each(grid.sides(cell)) {
                let Some((next, back)) = grid.across(cell, side) else { continue };
                assert_eq!(grid.across(next, back), Some((cell, side)), "{grid:?} {cell}");
                assert!((grid.gate(cell, side) - grid.gate(next, back)).length() < 1e-3, "{grid:?} {cell} {side}");
            }
        }
    }
}

#[test]
fn every_side_has_its_own_heading_and_lies_that_way() {
    for grid in grids() {
        for cell in 0..grid.cells() {
            let mut taken = Vec::new();
            for side in each(grid.sides(cell)) {
                let heading = grid.heading(cell, side);
                assert!(!taken.contains(&heading), "{grid:?} {cell}");
                taken.push(heading);
                let lean = (grid.gate(cell, side) - grid.centre(cell)).unit().dot(heading.vector());
                assert!(lean > 0.3, "{grid:?} {cell} {heading:?} {lean}");
            }
        }
    }
}

#[test]
fn the_cells_in_view_are_all_found_and_few_others() {
    for (_, shape) in Shape::NAMED {
        let grid = Grid::new(shape, 150, 150).unwrap();
        for corner in [point(-5.0, -5.0), point(40.5, 61.2), grid.extent() * 0.5, grid.extent() - point(45.0, 45.0)] {
            let far = corner + point(30.0, 20.0);
            let found = grid.cells_within(corner, far);
            assert!(found.len() < 1200, "{shape:?} {}", found.len());
            for cell in 0..grid.cells() {
                let mut outline = Vec::new();
                each(grid.sides(cell)).for_each(|side| grid.trace(cell, side, &mut outline));
                let shows =
                    outline.iter().any(|at| (corner.x..far.x).contains(&at.x) && (corner.y..far.y).contains(&at.y));
                assert!(!shows || found.contains(&cell), "{shape:?} {cell}");
            }
        }
    }
}

#[test]
fn our_circle_agrees_with_the_library() {
    for step in -100..1100 {
        let turns = f64::from(step) / 1000.0;
        let angle = turns * std::f64::consts::TAU;
        assert!((on_circle(turns) - point(angle.sin(), -angle.cos())).length() < 1e-5);
    }
}

#[test]
fn the_limits_are_a_million_squares_or_a_hundred_thousand_other_cells() {
    assert_eq!(Grid::new(Shape::Square, 1000, 1000).unwrap().cells(), 1_000_000);
    assert_eq!(Grid::new(Shape::Square, 1001, 2), Err(SizeError::Width));
    assert_eq!(Grid::new(Shape::Hex, 400, 250).unwrap().cells(), MAX_CELLS);
    assert_eq!(Grid::new(Shape::Triangle, 400, 251), Err(SizeError::Height { max: 250 }));
    assert_eq!(Grid::new(Shape::Square, usize::MAX, usize::MAX), Err(SizeError::Width));
    let circle = Grid::new(Shape::Circle, 0, MAX_RINGS).unwrap();
    assert!(circle.cells() <= MAX_CELLS, "{}", circle.cells());
    assert!(circle.cells() + circle.row_length(MAX_RINGS - 1) > MAX_CELLS, "{}", circle.cells());
}

#[test]
fn the_levels_grow_on_every_shape() {
    for (_, shape) in Shape::NAMED {
        let specs = Level::NAMED.map(|(_, level)| level.spec(shape, 1));
        assert!(specs.is_sorted_by(|small, large| 2 * small.grid.cells() < large.grid.cells()));
        assert_eq!(specs.map(|spec| Level::of(&spec)), Level::NAMED.map(|(_, level)| Some(level)));
    }
}

#[test]
fn every_grid_is_drawn_with_finite_points_at_its_largest() {
    for (_, shape) in Shape::NAMED {
        let (grid, mut line) = (Level::Huge.spec(shape, 0).grid, Vec::new());
        for cell in 0..grid.cells() {
            for side in each(grid.sides(cell)) {
                line.clear();
                grid.trace(cell, side, &mut line);
                assert!(line.len() >= 2 && line.iter().all(|at| at.length().is_finite()), "{shape:?} {cell} {side}");
            }
        }
    }
}
