//! A texture for each picture: the built-in art, a scenario's own and a mod's.

use std::collections::HashMap;
use std::sync::Mutex;

use bevy::prelude::*;
use bevy::window::RequestRedraw;
use bevy_egui::{EguiTextureHandle, EguiUserTextures, egui};
use include_dir::Dir;
use resvg::tiny_skia::Pixmap;

use super::Picture;
use super::raster::{Handles, TextureUse, is_silhouette, mipmapped, recolour, straighten};
use super::renderings::Renderings;
use crate::play::{Background, OwnArt};
use crate::rules::{Class, Mod, OwnPicture, Side};
use crate::scenario::{ART, render_drawing, render_page};

/// Each folder, and the most pixels across that its pictures are rendered at.
const FOLDERS: [(&str, u32); 8] = [
    ("modules", 128),
    ("crew", 128),
    ("medals", 128),
    ("ships", 384),
    ("objects", 256),
    ("effects", 128),
    ("board", 128),
    ("icons", 64),
];

const MOD_PICTURE_SIZE: u32 = 256;
/// For a black drawing that is given no tint.
const PALE_HULL: [u8; 3] = [200, 210, 230];

/// The window's icon as straight RGBA, and its width.
pub fn icon() -> Option<(Vec<u8>, u32)> {
    let pixmap = render_page(ART.get_file("icon.svg")?.contents(), 128)?;
    Some((straighten(pixmap.data()), pixmap.width()))
}

/// A handle for every picture. They exist from the start, and [`Renderings`] fills the built-in ones as they are shown.
#[derive(Resource)]
pub struct Art {
    built_in: HashMap<&'static str, Textures>,
    /// Those of the scenario on the board.
    own: HashMap<&'static str, Textures>,
    /// Those of a mod, each in place of any built-in one with its name.
    modded: HashMap<&'static str, Textures>,
    /// The mod that those are from, and the one that has been asked for.
    shown_mod: Option<&'static Mod>,
    wanted_mod: Mutex<Option<&'static Mod>>,
    being_rendered: Vec<(Handles, Background<Option<Pixmap>>)>,
}

struct Textures {
    handles: Handles,
    in_egui: egui::TextureId,
}

impl FromWorld for Art {
    fn from_world(world: &mut World) -> Self {
        let (mut built_in, mut renderings) = (HashMap::new(), Renderings::default());
        world.resource_scope(|world, mut in_egui: Mut<EguiUserTextures>| {
            for (name, svg, size) in files() {
                let textures = Textures::reserve(world.resource(), &mut in_egui);
                renderings.add(svg, size, &textures.handles, textures.in_egui);
                built_in.insert(name, textures);
            }
        });
        world.insert_resource(renderings);
        Self {
            built_in,
            own: HashMap::new(),
            modded: HashMap::new(),
            shown_mod: None,
            wanted_mod: default(),
            being_rendered: Vec::new(),
        }
    }
}

impl Textures {
    fn reserve(assets: &Assets<Image>, in_egui: &mut EguiUserTextures) -> Self {
        let handles = TextureUse::ALL.map(|_| assets.reserve_handle());
        let in_egui = in_egui.add_image(EguiTextureHandle::Strong(handles[TextureUse::Panels as usize].clone()));
        Self { handles, in_egui }
    }

    fn release(self, in_egui: &mut EguiUserTextures) {
        in_egui.remove_image(&self.handles[TextureUse::Panels as usize]);
    }
}

impl Art {
    pub fn sprite(&self, picture: Picture) -> Handle<Image> {
        self.textures(picture).handles[TextureUse::Sprites as usize].clone()
    }

    pub fn texture(&self, picture: Picture) -> egui::TextureId {
        self.textures(picture).in_egui
    }

    fn textures(&self, picture: Picture) -> &Textures {
        let own = if let Picture::Ship(class, _) = picture { class.data().own_picture.as_ref() } else { None };
        let named = |name| self.modded.get(name).or(self.built_in.get(name));
        // A list can show a modded game while another mod's pictures are loaded, or none.
        let found = own.and_then(|own| self.own.get(own.name.as_str())).or_else(|| named(picture.name()));
        found.unwrap_or_else(|| &self.built_in[Picture::Signal.name()])
    }

    /// Until another is asked for, or the screen changes.
    pub fn show_mod(&self, modded: Option<&'static Mod>) {
        *self.wanted_mod.lock().unwrap_or_else(|poisoned| poisoned.into_inner()) = modded;
    }

    /// Starts rendering the pictures that these classes have of their own, and releases any others.
    fn replace_own(&mut self, classes: &[Class], images: &Assets<Image>, in_egui: &mut EguiUserTextures) {
        let mut unused = std::mem::take(&mut self.own);
        for &class in classes {
            let Some(picture) = &class.data().own_picture else { continue };
            self.own.entry(&picture.name).or_insert_with(|| {
                unused.remove(picture.name.as_str()).unwrap_or_else(|| {
                    let textures = Textures::reserve(images, in_egui);
                    let work = Background::start(default(), move || render_own(class, picture));
                    self.being_rendered.push((textures.handles.clone(), work));
                    textures
                })
            });
        }
        unused.into_values().for_each(|textures| textures.release(in_egui));
    }

    fn follow_wanted_mod(&mut self, images: &Assets<Image>, in_egui: &mut EguiUserTextures) {
        let wanted = *self.wanted_mod.get_mut().unwrap_or_else(|poisoned| poisoned.into_inner());
        if std::mem::replace(&mut self.shown_mod, wanted).map(std::ptr::from_ref) == wanted.map(std::ptr::from_ref) {
            return;
        }
        self.modded.drain().for_each(|(_, textures)| textures.release(in_egui));
        for (name, _, svg) in wanted.into_iter().flat_map(Mod::pictures) {
            let textures = self.modded.entry(name).or_insert_with(|| Textures::reserve(images, in_egui));
            self.being_rendered
                .push((textures.handles.clone(), Background::start(default(), move || render_modded(svg))));
        }
    }
}

pub(super) fn load_own_pictures(
    wanted: Res<OwnArt>,
    mut art: ResMut<Art>,
    (mut images, mut in_egui): (ResMut<Assets<Image>>, ResMut<EguiUserTextures>),
    mut redraw: MessageWriter<RequestRedraw>,
) -> Result {
    if wanted.is_changed() {
        art.show_mod(wanted.modded);
        art.replace_own(&wanted.classes, &images, &mut in_egui);
    }
    let art = art.bypass_change_detection();
    art.follow_wanted_mod(&images, &mut in_egui);
    for (handles, mut work) in std::mem::take(&mut art.being_rendered) {
        redraw.write(RequestRedraw);
        match work.take() {
            None => art.being_rendered.push((handles, work)),
            Some(Some(pixmap)) => {
                for (handle, usage) in handles.iter().zip(TextureUse::ALL) {
                    images.insert(handle, mipmapped(pixmap.clone(), usage))?;
                }
            }
            Some(None) => {}
        }
    }
    Ok(())
}

fn render_modded(svg: &str) -> Option<Pixmap> {
    let mut pixmap = std::panic::catch_unwind(|| render_drawing(svg, MOD_PICTURE_SIZE)).ok()??;
    if is_silhouette(&pixmap) {
        recolour(&mut pixmap, PALE_HULL);
    }
    Some(pixmap)
}

fn render_own(class: Class, picture: &'static OwnPicture) -> Option<Pixmap> {
    let (_, built_in, size) = files().find(|(name, ..)| *name == class.art(Side::Player))?;
    // A ship must have a picture, even if the rasteriser gives way under its own.
    let own = picture.svg.as_ref().and_then(|svg| std::panic::catch_unwind(|| render_drawing(svg, size)).ok()?);
    let mut pixmap = own.or_else(|| render_page(built_in, size))?;
    if let Some(tint) = picture.tint.or(is_silhouette(&pixmap).then_some(PALE_HULL)) {
        recolour(&mut pixmap, tint);
    }
    Some(pixmap)
}

/// Each file's name without its folder or extension, its contents, and its largest texture's size.
fn files() -> impl Iterator<Item = (&'static str, &'static [u8], u32)> {
    FOLDERS.into_iter().flat_map(|(folder, size)| {
        let files = ART.get_dir(folder).into_iter().flat_map(Dir::files);
        files.filter_map(move |file| Some((file.path().file_stem()?.to_str()?, file.contents(), size)))
    })
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use strum::IntoEnumIterator;

    use super::*;
    use crate::rules::Encounter;
    use crate::rules::Item;
    use crate::rules::war::{Doctrine, Site};

    #[test]
    fn every_picture_and_class_has_a_file_that_renders_and_every_file_is_used() {
        let ships = Class::all().flat_map(|class| [Side::Player, Side::Enemy].map(|side| Picture::Ship(class, side)));
        let named = (Item::all().map(Picture::Module).chain(Site::all().map(Picture::Site)))
            .chain(Encounter::all().map(Picture::Encounter))
            .chain(Doctrine::all().map(Picture::Doctrine))
            .chain(crate::rules::Content::built_in().medals.iter().copied().map(Picture::Medal));
        let pictures = Picture::iter().chain(ships).chain(named);
        let (wanted, found): (BTreeSet<_>, BTreeSet<_>) =
            (pictures.map(Picture::name).collect(), files().map(|(name, ..)| name).collect());
        assert_eq!(
            wanted.symmetric_difference(&found).collect::<Vec<_>>(),
            [&""; 0],
            "a picture with no file, or the reverse"
        );
        for (name, svg, _) in files() {
            let pixmap = render_page(svg, 32).expect(name);
            assert!(pixmap.pixels().iter().filter(|pixel| pixel.alpha() > 40).count() > 20, "{name} is nearly empty");
        }
    }
}
