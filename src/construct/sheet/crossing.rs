//! The search for a grid whose words cross, whichever way they are arranged.

use super::activity::Arrangement;
use super::order::Order;
use crate::construct::layout::{self, Layout, Packer};
use crate::construct::newspaper::Composer;
use crate::error::Result;
use crate::words::Term;

pub enum CrossingSearch {
    Loose(Box<Packer>),
    Dense(Box<Composer>),
}

impl CrossingSearch {
    pub fn new(terms: &[Term], arrangement: Arrangement, order: &Order, seed: u64) -> Result<Self> {
        let options = layout::Options { seed, ..order.layout.clone() };
        Ok(if arrangement == Arrangement::Dense {
            Self::Dense(Composer::new(terms, &options, order.lattice)?.into())
        } else {
            Self::Loose(Packer::new(terms, &options)?.into())
        })
    }

    /// Does a little of the work. Returns whether there is no more to do.
    pub fn step(&mut self) -> Result<bool> {
        match self {
            Self::Loose(packer) => Ok(packer.step()),
            Self::Dense(composer) => composer.step(),
        }
    }

    /// Whether it could be stopped now. Loose words have a layout from the first step.
    pub fn has_an_answer(&self) -> bool {
        match self {
            Self::Loose(_) => true,
            Self::Dense(composer) => composer.has_an_answer(),
        }
    }

    pub fn progress(&self) -> f32 {
        match self {
            Self::Loose(packer) => packer.progress(),
            Self::Dense(composer) => composer.progress(),
        }
    }

    pub fn best(&self) -> Result<Layout> {
        match self {
            Self::Loose(packer) => packer.best(),
            Self::Dense(composer) => composer.best(),
        }
    }
}
