//! A `parts` table, in which an item can be written as a component is: `plasma_launcher = 3`, or `dynamo = {}`.

use toml::{Spanned, Table};

use super::fields::{FieldFault, fault};
use super::messages::in_plain_words;
use crate::rules::{Content, Fitting, Parts, Rules};

pub(super) fn read(written: &Spanned<Table>, rules: Rules) -> Result<Parts, FieldFault> {
    let (mut table, mut fittings) = (written.get_ref().clone(), Vec::new());
    let items = Content::being_read().items.iter().copied().filter(|_| rules.has_items());
    for item in items.filter(|item| item.data().lends.is_none()) {
        let Some(value) = table.remove(item.ability()) else { continue };
        let rated = value.as_integer().and_then(|number| u32::try_from(number).ok());
        match (item.data().rating, rated) {
            (Some(usual), Some(rating)) => {
                fittings.push(Fitting { rated: rated.filter(|_| rating != usual), ..item.into() })
            }
            (None, _) if value.as_table().is_some_and(Table::is_empty) => fittings.push(item.into()),
            (Some(_), None) => return fault(written, format!("`{}` in `parts` takes a whole number", item.ability())),
            (None, _) => return fault(written, format!("`{0}` in `parts` is written `{0} = {{}}`", item.ability())),
        }
    }
    let mut parts: Parts =
        table.try_into().or_else(|error: toml::de::Error| fault(written, in_plain_words(error.message())))?;
    fittings.into_iter().for_each(|fitting| parts.items.insert(fitting));
    parts.add_lent();
    Ok(parts)
}
