//! A scenario's own pictures, as drawing programs export them and as nobody should.

use crate::scenario::{Drawing, Scenario, render_drawing};

fn svg(inside: &str) -> String {
    format!("<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 100 100'>{inside}</svg>")
}

/// The first and the last column that it paints, of 100.
fn span(svg: &str) -> [usize; 2] {
    let pixmap = render_drawing(svg, 100).unwrap_or_else(|| panic!("{:?}", Drawing::read(svg).err()));
    let painted =
        || pixmap.pixels().iter().enumerate().filter(|(_, pixel)| pixel.alpha() > 0).map(|(index, _)| index % 100);
    [painted().min().unwrap(), painted().max().unwrap()]
}

#[test]
fn what_real_tools_export_is_drawn_and_fills_its_sector() {
    let dart = "<path d='M64 32L0 6L16 32L0 58Z' fill='#6FD3FF'/>";
    for exported in [
        svg(&format!("<g clip-path='url(#clip0_1_2)'>{dart}</g><defs><clipPath id='clip0_1_2'><rect width='64' height='64'/></clipPath></defs>")),
        svg(&format!("<style>.st0{{clip-path:url(#b);}}</style><defs><rect id='a' width='99' height='99'/></defs><clipPath id='b'><use href='#a'/></clipPath><g class='st0'>{dart}</g>")),
        "<svg width='1e3' height='1e3' viewBox='0 0 1e3 1e3' xmlns='http://www.w3.org/2000/svg'><path d='M950 500L50 120V880Z'/></svg>".into(),
        "<svg width='210mm' height='297mm' viewBox='0 0 210 297' xmlns='http://www.w3.org/2000/svg'><path style='stroke:#fff;stroke-width:0.26;stroke-dasharray:none' d='M90,70 30,45 45,70 30,95 l 1e-5,-2e-6 z'/></svg>".into(),
        svg("<circle cx='50%' cy='50%' r='40%'/><rect width='2em' height='1em' rx='0.5em' x='40' y='40'/>"),
        svg("<rect x='-900' y='20' width='2000' height='9'/>"),
    ] {
        let [first, last] = span(&exported);
        assert!(first <= 6 && last >= 93, "{first} to {last}: {exported}");
    }
}

#[test]
fn a_few_bytes_cannot_ask_for_endless_work() {
    let clips: String = (0..9)
        .map(|level| {
            format!(
                "<clipPath id='c{level}' clipPathUnits='objectBoundingBox'>{}</clipPath>",
                format!("<rect class='k{level}' width='1' height='1'/>").repeat(9)
            )
        })
        .collect();
    let chain: String = (0..9).map(|level| format!(".k{level}{{clip-path:url(#c{})}}", level + 1)).collect();
    for (inside, words) in [
        (format!("<g font-size='1e37'>{}</g>", "<circle r='1em'/>".repeat(300)), "too complex"),
        ("<style>g{font:9999999px x}</style><g><ellipse rx='1' ry='9999999ex'/></g>".into(), "too complex"),
        ("<svg width='1e30' height='1e30'><circle r='50%'/></svg>".into(), "too complex"),
        ("<path d='M0 0a1e-4 1e200 0 1 1 5 5'/>".into(), "too complex"),
        ("<path d='M1e150 0A1 1 0 1 1 0 0'/>".into(), "too complex"),
        (format!("<style>{chain}</style>{clips}<rect class='k0' width='9' height='9'/>"), "too complex"),
        (format!("<style>{}g{{{}}}</style>", "g,".repeat(7000), "x:1;".repeat(4000)), "too many styles"),
        (
            format!("<style>g{}{{fill:red}}</style><g class='{}a'/>", ".a".repeat(6000), "b ".repeat(6000)),
            "too complex",
        ),
        ("<circle r='9999999in'/>".into(), "100 times as large"),
        ("<path d='M0 0C9 0 0 9 9 9' stroke='red' stroke-width='1e9'/>".into(), "100 times as large"),
        ("<path transform='translate(-1e8)' d='M1e8 0c90 0 0 90 90 90' stroke='red'/>".into(), "very far"),
    ] {
        let refusal = Drawing::read(&svg(&inside)).err().unwrap_or_default();
        assert!(refusal.contains(words), "{inside:.80}: {refusal}");
    }
}

#[test]
fn a_files_pictures_have_a_limit_together() {
    let busy = svg(&format!("<path id='p' d='M0 0{}'/>{}", "l1 1-1 0".repeat(1000), "<use href='#p'/>".repeat(8)));
    let file = |classes: usize| {
        let class = |index| format!("[[class]]\nkey = 'k{index}'\nlike = 'borg'\nsvg = \"{busy}\"\n");
        format!(
            "rules = 'skirmish'\nship = [{{ class = 'borg', player = true }}]\n{}",
            (0..classes).map(class).collect::<String>()
        )
    };
    assert!(Scenario::parse("few", &file(4)).is_ok());
    assert!(Scenario::parse("many", &file(32)).unwrap_err().to_string().contains("too complex together"));
}
