use crate::*;

fn items() {
    let _ = |it: puzzle::Draft| -> puzzle::Metadata { it.meta };
    let _ = |it: puzzle::Draft| -> puzzle::Grid { it.grid };
    let _ = |it: puzzle::Draft| -> Vec<puzzle::Entry> { it.entries };
    let _ = |it: puzzle::Draft| -> bool { it.diagramless };
    let _: fn(puzzle::Grid) -> puzzle::Draft = puzzle::Draft::new;
    let _: fn(puzzle::Grid) -> puzzle::Draft = puzzle::Draft::numbered;
    has!(puzzle::Draft: Send + Sync + UnwindSafe + RefUnwindSafe + Clone + Debug + PartialEq + Eq + Serialize + DeserializeOwned);
    let _ = |it: puzzle::Metadata| -> String { it.title };
    let _ = |it: puzzle::Metadata| -> String { it.author };
    let _ = |it: puzzle::Metadata| -> String { it.editor };
    let _ = |it: puzzle::Metadata| -> String { it.copyright };
    let _ = |it: puzzle::Metadata| -> String { it.publisher };
    let _ = |it: puzzle::Metadata| -> String { it.date };
    let _ = |it: puzzle::Metadata| -> String { it.notes };
    let _ = |it: puzzle::Metadata| -> String { it.explanation };
    has!(puzzle::Metadata: Send + Sync + UnwindSafe + RefUnwindSafe + Clone + Debug + Default + PartialEq + Eq + Serialize + DeserializeOwned);
    let _ = |it: puzzle::Direction| match it {
        puzzle::Direction::Across | puzzle::Direction::Down | puzzle::Direction::Other => {}
    };
    has!(puzzle::Direction: Send + Sync + UnwindSafe + RefUnwindSafe + Clone + Copy + Debug + PartialEq + Eq + PartialOrd + Ord + Hash + Serialize + DeserializeOwned);
    let _ = |it: puzzle::Entry| -> String { it.label };
    let _ = |it: puzzle::Entry| -> puzzle::Direction { it.direction };
    let _ = |it: puzzle::Entry| -> Vec<puzzle::Pos> { it.cells };
    let _ = |it: puzzle::Entry| -> Option<puzzle::Markup> { it.clue };
    let _ = |it: puzzle::Entry| -> Option<String> { it.enumeration };
    let _ = |it: puzzle::Entry| -> Vec<usize> { it.continued };
    let _ = |it: puzzle::Entry| -> Option<String> { it.caption };
    let _ = |it: puzzle::Entry| -> Option<String> { it.list };
    fn entry_new(
        label: impl Into<String>,
        direction: puzzle::Direction,
        cells: Vec<puzzle::Pos>,
    ) -> puzzle::Entry {
        puzzle::Entry::new(label, direction, cells)
    }
    let _: fn(&puzzle::Entry) -> &str = puzzle::Entry::list_name;
    let _: fn(&puzzle::Entry) -> String = puzzle::Entry::name;
    let _: fn(&puzzle::Entry) -> &str = puzzle::Entry::shown_label;
    let _: fn(&puzzle::Entry) -> puzzle::Markup = puzzle::Entry::full_clue;
    has!(puzzle::Entry: Send + Sync + UnwindSafe + RefUnwindSafe + Clone + Debug + PartialEq + Eq + Serialize + DeserializeOwned);
    let _ = |it: puzzle::Cell| -> puzzle::Kind { it.kind };
    let _ = |it: puzzle::Cell| -> Option<String> { it.answer };
    let _ = |it: puzzle::Cell| -> Vec<String> { it.alternatives };
    let _ = |it: puzzle::Cell| -> Option<String> { it.given };
    let _ = |it: puzzle::Cell| -> Option<String> { it.label };
    let _ = |it: puzzle::Cell| -> Option<String> { it.mark };
    let _ = |it: puzzle::Cell| -> bool { it.circled };
    let _ = |it: puzzle::Cell| -> Option<[u8; 3]> { it.shade };
    let _ = |it: puzzle::Cell| -> bool { it.bar_right };
    let _ = |it: puzzle::Cell| -> bool { it.bar_below };
    let _: fn(&puzzle::Cell) -> bool = puzzle::Cell::is_open;
    has!(puzzle::Cell: Send + Sync + UnwindSafe + RefUnwindSafe + Clone + Debug + Default + PartialEq + Eq + Serialize + DeserializeOwned);
    let _: fn(usize, usize) -> Result<puzzle::Grid, Error> = puzzle::Grid::new;
    let _: fn(&puzzle::Grid) -> usize = puzzle::Grid::width;
    let _: fn(&puzzle::Grid) -> usize = puzzle::Grid::height;
    let _: fn(&puzzle::Grid, puzzle::Pos) -> Option<&puzzle::Cell> = puzzle::Grid::get;
    fn grid_positions(it: &puzzle::Grid) -> impl Iterator<Item = puzzle::Pos> + Clone {
        puzzle::Grid::positions(it)
    }
    fn grid_open(it: &puzzle::Grid) -> impl Iterator<Item = puzzle::Pos> + Clone {
        puzzle::Grid::open(it)
    }
    has!(puzzle::Grid: Send + Sync + UnwindSafe + RefUnwindSafe + Clone + Debug + PartialEq + Eq + Serialize + DeserializeOwned + std::ops::Index<puzzle::Pos> + std::ops::IndexMut<puzzle::Pos>);
    let _ = |it: puzzle::Kind| match it {
        puzzle::Kind::Open | puzzle::Kind::Block | puzzle::Kind::Void => {}
    };
    has!(puzzle::Kind: Send + Sync + UnwindSafe + RefUnwindSafe + Clone + Copy + Debug + Default + PartialEq + Eq + Serialize + DeserializeOwned);
    let _ = |row: usize, col: usize| puzzle::Pos { row, col };
    let _: fn(usize, usize) -> puzzle::Pos = puzzle::Pos::new;
    has!((usize, usize): From<puzzle::Pos>);
    has!(puzzle::Grid: std::ops::Index<puzzle::Pos>);
    has!(puzzle::Grid: std::ops::IndexMut<puzzle::Pos>);
    has!(puzzle::Pos: Send + Sync + UnwindSafe + RefUnwindSafe + Clone + Copy + Debug + Default + PartialEq + Eq + PartialOrd + Ord + Hash + Serialize + DeserializeOwned + From<(usize, usize)> + Display);
    let _: fn(&puzzle::Markup) -> &[puzzle::Span] = puzzle::Markup::spans;
    let _: fn(&puzzle::Markup) -> String = puzzle::Markup::plain;
    has!(puzzle::Markup: Send + Sync + UnwindSafe + RefUnwindSafe + Clone + Debug + Default + PartialEq + Eq + Serialize + DeserializeOwned + FromIterator<puzzle::Span> + From<Vec<puzzle::Span>> + for<'a> From<&'a str>);
    let _ = |text: String, style: puzzle::Style| puzzle::Span { text, style };
    has!(puzzle::Markup: FromIterator<puzzle::Span>);
    has!(puzzle::Span: Send + Sync + UnwindSafe + RefUnwindSafe + Clone + Debug + PartialEq + Eq + Serialize + DeserializeOwned);
    let _ = |it: puzzle::Style| -> bool { it.bold };
    let _ = |it: puzzle::Style| -> bool { it.italic };
    let _ = |it: puzzle::Style| -> bool { it.underline };
    let _ = |it: puzzle::Style| -> bool { it.strike };
    let _ = |it: puzzle::Style| -> bool { it.subscript };
    let _ = |it: puzzle::Style| -> bool { it.superscript };
    has!(puzzle::Style: Send + Sync + UnwindSafe + RefUnwindSafe + Clone + Copy + Debug + Default + PartialEq + Eq + Serialize + DeserializeOwned);
    let _: fn(&puzzle::Puzzle, usize) -> Vec<usize> = puzzle::Puzzle::related;
    let _: fn(puzzle::Draft) -> Result<puzzle::Puzzle, Error> = puzzle::Puzzle::new;
    let _: fn(&puzzle::Puzzle) -> &puzzle::Draft = puzzle::Puzzle::draft;
    let _: fn(&puzzle::Puzzle) -> &puzzle::Metadata = puzzle::Puzzle::meta;
    let _: fn(&puzzle::Puzzle) -> &puzzle::Grid = puzzle::Puzzle::grid;
    let _: fn(&puzzle::Puzzle) -> &[puzzle::Entry] = puzzle::Puzzle::entries;
    let _: fn(&puzzle::Puzzle, puzzle::Pos) -> &[usize] = puzzle::Puzzle::entries_at;
    let _: fn(&puzzle::Puzzle) -> Vec<(&str, Vec<usize>)> = puzzle::Puzzle::clue_lists;
    let _: fn(&puzzle::Puzzle, usize) -> Vec<usize> = puzzle::Puzzle::linked;
    let _: fn(&puzzle::Puzzle, usize) -> Option<String> = puzzle::Puzzle::answer;
    let _: fn(&puzzle::Puzzle, &str) -> Vec<usize> = puzzle::Puzzle::find_entries;
    let _: fn(&puzzle::Puzzle) -> bool = puzzle::Puzzle::has_solution;
    let _: fn(&puzzle::Puzzle) -> bool = puzzle::Puzzle::is_locked;
    let _: fn(&puzzle::Puzzle, u16) -> Result<puzzle::Puzzle, Error> = puzzle::Puzzle::unlock;
    has!(puzzle::Puzzle: Send + Sync + UnwindSafe + RefUnwindSafe + Clone + Debug + PartialEq + Eq);
}
