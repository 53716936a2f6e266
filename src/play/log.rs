//! The window's log: its last lines, and the order in which they are best read.

use std::collections::VecDeque;

use crate::words::{Line, Tone, Weight};

pub(super) const MOST_LINES: usize = 150;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Log {
    /// Each with its passage, which is all that came of one decision.
    lines: VecDeque<(u32, Line)>,
    passage: u32,
    lines_said: u64,
}

#[derive(Debug, PartialEq)]
pub enum LogRow<'a> {
    Heading(&'a str),
    Line(&'a Line),
    /// Between two passages.
    Gap,
}

impl Log {
    pub fn say(&mut self, line: Line) {
        if self.lines.len() == MOST_LINES {
            self.lines.pop_front();
        }
        self.lines.push_back((self.passage, line));
        self.lines_said += 1;
    }

    pub(super) fn begin_passage(&mut self) {
        self.passage += 1;
    }

    /// In the order in which they were said.
    pub fn lines(&self) -> impl Iterator<Item = &Line> {
        self.lines.iter().map(|(_, line)| line)
    }

    pub fn lines_said(&self) -> u64 {
        self.lines_said
    }

    /// The latest passage first, and in each its major lines first. Headings with only routine under them become one.
    pub fn digest(&self, folds_routine: bool) -> Vec<LogRow<'_>> {
        let newest_first: Vec<_> = self.lines.iter().rev().collect();
        let mut rows = Vec::new();
        for section in newest_first.split_inclusive(|(_, line)| line.tone == Tone::Heading) {
            let (heading, body) = match section {
                [body @ .., (_, line)] if line.tone == Tone::Heading => (line.text.as_str(), body),
                body => ("Earlier", body),
            };
            let mut shown: Vec<_> = body
                .iter()
                .copied()
                .rev()
                .filter(|(_, line)| !(folds_routine && line.weight == Weight::Routine))
                .collect();
            shown.sort_by_key(|(passage, line)| (std::cmp::Reverse(*passage), line.weight != Weight::Major));
            match rows.last() {
                Some(LogRow::Heading(_)) if shown.is_empty() && folds_routine => {}
                _ => rows.push(LogRow::Heading(heading)),
            }
            for (index, passage) in shown.chunk_by(|a, b| a.0 == b.0).enumerate() {
                rows.extend((index > 0).then_some(LogRow::Gap));
                rows.extend(passage.iter().map(|(_, line)| LogRow::Line(line)));
            }
        }
        rows
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_leads_with_the_latest_and_weightiest_and_folds_quiet_turns_together() {
        let mut log = Log::default();
        let (moved, hit) = (Tone::Plain.says("moved").routine(), Tone::Attack.says("hit"));
        let (arrived, killed) = (Tone::Danger.says("arrived").major(), Tone::Attack.says("killed").major());
        [Tone::Heading.says("Turn 1"), arrived.clone()].into_iter().for_each(|line| log.say(line));
        log.begin_passage();
        [moved.clone(), hit.clone(), killed.clone()].into_iter().for_each(|line| log.say(line));
        for turn in 2..=4 {
            [Tone::Heading.says(format!("Turn {turn}")), moved.clone()].into_iter().for_each(|line| log.say(line));
        }
        use LogRow::{Gap, Heading, Line};
        assert_eq!(
            log.digest(true),
            [Heading("Turn 4"), Heading("Turn 1"), Line(&killed), Line(&hit), Gap, Line(&arrived)]
        );
        assert_eq!(log.digest(false).len(), log.lines().count() + 1);
    }
}
