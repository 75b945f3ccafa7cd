//! The flags of `make` that say what is to be made.

use anyhow::{Result, bail};
use blanks::Language;
use blanks::construct::sheet::{Clues, Kind, Level, MAX_BINGO_CARDS, Order, Pack, Setting};
use blanks::construct::{Spelling, word_search};
use blanks::pictures::Art;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};

use super::flags::{Accents, Articles, cores, parse_seed, parse_size};

/// The values of `--kind`, from the library's table.
fn kinds() -> impl TypedValueParser<Value = Kind> {
    let value =
        |kind: &Kind| PossibleValue::new(kind.activity().name).help(kind.activity().summary);
    PossibleValuesParser::new(Kind::ALL.iter().map(value)).try_map(|name| name.parse::<Kind>())
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Directions {
    /// Across and down
    Easy,
    /// Also diagonally
    Medium,
    /// Also backwards and upwards
    Hard,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Levels {
    Easy,
    Medium,
    Hard,
    /// A sheet at each, marked with a sign that only you can read
    All,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Pictures {
    #[value(alias = "color")]
    Colour,
    /// Black outlines, for a photocopier
    #[value(alias = "line-art")]
    Line,
}

#[derive(clap::Args)]
#[command(next_help_heading = "What is made")]
pub struct OrderFlags {
    /// The kind of sheet, or several for one PDF, as in search,scramble [default: crossword]
    #[arg(long, value_parser = kinds(), value_delimiter = ',', ignore_case = true)]
    kind: Vec<Kind>,
    /// Make one PDF of five activities that suit the list
    #[arg(long, conflicts_with = "kind")]
    pack: bool,
    /// Give the help that suits each kind at this level. Any flag for help still wins
    #[arg(long, ignore_case = true)]
    level: Option<Levels>,
    /// Give each word a built-in picture, if one surely shows it
    #[arg(long, value_name = "ART", num_args = 0..=1, default_missing_value = "colour", ignore_case = true)]
    pictures: Option<Pictures>,
    /// Hide a phrase in a crossword's marked squares, or in a word search's leftover letters. In a book, repeat it to give each list its own
    #[arg(long = "message", value_name = "TEXT")]
    pub messages: Vec<String>,
    /// How many bingo cards [default: 30]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=MAX_BINGO_CARDS as i64))]
    cards: Option<u16>,
    /// List a word search's clues or pictures instead of its words, or keep a scramble's at any level
    #[arg(long, overrides_with = "no_clues")]
    clues: bool,
    /// Leave out the clues that a sheet can do without
    #[arg(long)]
    no_clues: bool,
    /// Put each answer's length after its clue
    #[arg(long, overrides_with = "no_lengths")]
    lengths: bool,
    /// Leave out the lengths that a level would give
    #[arg(long)]
    no_lengths: bool,
    /// Leave out the word bank that a level would give
    #[arg(long, conflicts_with = "word_bank")]
    no_word_bank: bool,
    /// Give away this many letters
    #[arg(long, value_name = "N")]
    starters: Option<usize>,
    /// Which ways a word search's words run [default: medium, or easy with --style early]
    #[arg(long, ignore_case = true)]
    directions: Option<Directions>,
    /// The same seed gives the same puzzle
    #[arg(long, value_name = "N", value_parser = parse_seed, allow_negative_numbers = true, default_value_t = 0)]
    seed: u64,
    /// The largest grid, as width by height [default: any, or 21x21 for a newspaper grid]
    #[arg(long, value_name = "WxH", value_parser = parse_size)]
    pub max_size: Option<(usize, usize)>,
    /// Make a newspaper grid a British lattice
    #[arg(long)]
    lattice: bool,
    /// Shade your own words in a newspaper grid
    #[arg(long, alias = "shaded")]
    shade: bool,
    /// Let words that cannot cross stand apart
    #[arg(long)]
    islands: bool,
    /// What becomes of accents. One that makes a letter of its own, as in a Spanish Ñ, always counts
    #[arg(long, default_value = "optional", ignore_case = true)]
    accents: Accents,
    /// What becomes of articles, such as la and l' [default: keep]
    #[arg(long, ignore_case = true)]
    articles: Option<Articles>,
    /// Make this many different sheets, labelled A, B and so on
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u8).range(1..=26))]
    pub versions: u8,
    /// Go on without the rows that cannot be used or placed
    #[arg(long)]
    pub partial: bool,
}

/// The choice of two flags that say yes and no, if either is given.
fn either(yes: bool, no: bool) -> Option<bool> {
    (yes || no).then_some(yes)
}

/// Such as "--kind search and --kind fill-in".
pub fn kinds_that(test: impl Fn(Kind) -> bool) -> String {
    let kinds = Kind::ALL.iter().filter(|&&kind| test(kind));
    let flags: Vec<String> = kinds.map(|kind| format!("--kind {}", kind.activity().name)).collect();
    match &flags[..] {
        [others @ .., last] if !others.is_empty() => format!("{} and {last}", others.join(", ")),
        _ => flags.concat(),
    }
}

impl OrderFlags {
    /// The kinds that are asked for. A pack names none.
    pub fn kinds(&self) -> Vec<Kind> {
        let mut kinds = Vec::from_iter((self.kind.is_empty() && !self.pack).then(Kind::default));
        for &kind in &self.kind {
            kinds.extend((!kinds.contains(&kind)).then_some(kind));
        }
        kinds
    }

    /// Refuses a flag that would make no difference.
    pub fn check(&self) -> Result<()> {
        for (is_given, setting, flag) in [
            (self.directions.is_some(), Setting::Directions, "--directions"),
            (self.starters.is_some_and(|count| count > 0), Setting::Starters, "--starters"),
            (self.articles.is_some(), Setting::Articles, "--articles"),
            (self.versions > 1, Setting::Versions, "--versions"),
            (!self.messages.is_empty(), Setting::Message, "--message"),
            (self.cards.is_some(), Setting::Cards, "--cards"),
            (self.pictures.is_some(), Setting::Pictures, "--pictures"),
            (self.lengths, Setting::Lengths, "--lengths"),
            (self.lattice, Setting::Lattice, "--lattice"),
            (self.shade, Setting::Shade, "--shade"),
            (self.no_clues, Setting::Clues, "--no-clues"),
        ] {
            let takes = |kind: Kind| kind.activity().takes(setting);
            let may_suit_a_pack =
                self.pack && !matches!(setting, Setting::Lattice | Setting::Shade);
            if is_given && !may_suit_a_pack && !self.kinds().into_iter().any(takes) {
                bail!("{flag} is only for {}", kinds_that(takes));
            }
        }
        let can_show_clues = |kind: Kind| {
            kind.activity().takes(Setting::Clues) || kind.activity().clues != Clues::Unused
        };
        if self.clues && !self.pack && !self.kinds().into_iter().any(can_show_clues) {
            bail!("--clues is only for {}", kinds_that(can_show_clues));
        }
        Ok(())
    }

    pub fn order(&self, language: Option<Language>, word_bank: bool) -> Order {
        let mut order = Order::default();
        match self.kinds()[..] {
            [] => order.pack = Some(Pack::Suited),
            [kind] => order.kind = kind,
            _ => order.pack = Some(Pack::Of(self.kinds())),
        }
        order.levels = match self.level {
            None => Vec::new(),
            Some(Levels::Easy) => vec![Level::Easy],
            Some(Levels::Medium) => vec![Level::Medium],
            Some(Levels::Hard) => vec![Level::Hard],
            Some(Levels::All) => Level::ALL.into(),
        };
        order.directions = self.directions.map(|directions| match directions {
            Directions::Easy => word_search::Directions::Easy,
            Directions::Medium => word_search::Directions::Medium,
            Directions::Hard => word_search::Directions::Hard,
        });
        order.pictures = self.pictures.map(|pictures| match pictures {
            Pictures::Colour => Art::Colour,
            Pictures::Line => Art::Line,
        });
        order.starters = self.starters;
        order.word_bank = either(word_bank, self.no_word_bank);
        order.lengths = either(self.lengths, self.no_lengths);
        order.clues = either(self.clues, self.no_clues);
        order.message = self.messages.first().cloned().unwrap_or_default();
        order.cards = self.cards.map(usize::from);
        order.lattice = self.lattice;
        order.shade = self.shade;
        order.versions = self.versions.into();
        order.partial = self.partial;
        order.layout.seed = self.seed;
        order.layout.max_size = self.max_size;
        order.layout.threads = cores();
        order.layout.islands = self.islands;
        order.layout.spelling = Spelling::of(language);
        order.layout.spelling.accents = self.accents.into();
        order.layout.spelling.articles = self.articles.map(Into::into).unwrap_or_default();
        order
    }
}
