//! `convert` to what people look at: a lesson, a picture and an animation.

use std::fs;

use super::{CARELESS, Run, run, run_with, wuziqi};

const LESSON: &str = "(;SZ[15]RU[Renju]GN[The flower]C[Before we start.];B[hh];W[hg];B[ig]C[Kagetsu.]\
    (;W[gi];B[ih]C[Two twos.];W[aa])\
    (;W[ii]C[Too slow.](;B[jf])(;B[gg]LB[aa:a long label])))";

fn page(options: &str, record: &str) -> String {
    let Run { status, out, err } = run(format!("convert - --to html {options}").trim(), record);
    assert_eq!(status, 0, "{err}");
    out
}

/// Each tag of a page's body, without its brackets.
fn tags(page: &str) -> impl Iterator<Item = &str> {
    let body = page.split_once("</style>").unwrap().1;
    body.split('<')
        .skip(1)
        .map(|it| it.split_once('>').unwrap().0)
}

/// The headings and paragraphs, and for each diagram the numbers on its stones.
fn outline(page: &str) -> Vec<String> {
    let mut items = Vec::<String>::new();
    for piece in page.split_once("<body>").unwrap().1.split('<') {
        let (tag, text) = piece.split_once('>').unwrap_or_default();
        if tag.starts_with("svg class=\"board") {
            items.push("#".to_owned());
        } else if tag.contains("class=\"word") {
            *items.last_mut().unwrap() += &format!(" {text}");
        } else if ["h1", "b", "span", "p", "dt", "footer"].contains(&tag) && !text.is_empty() {
            items.push(text.to_owned());
        }
    }
    for item in items.iter_mut().filter(|it| it.starts_with('#')) {
        let mut words = Vec::from_iter(item.split(' '));
        words.sort_by_key(|it| (it.len(), *it));
        *item = words.join(" ");
    }
    items
}

fn file(options: &str, record: &str) -> Vec<u8> {
    let mut command = wuziqi(&format!("convert - {options}"));
    let done = command.write_stdin(record).assert().success();
    done.get_output().stdout.clone()
}

fn png_size(options: &str, record: &str) -> [u32; 2] {
    let bytes = file(&format!("--to png{options}"), record);
    [16, 20].map(|at| u32::from_be_bytes(bytes[at..at + 4].try_into().unwrap()))
}

/// What a viewer shows after each frame, in RGBA.
fn frames(options: &str, record: &str) -> Vec<Vec<[u8; 4]>> {
    let bytes = file(&format!("--to gif{options}"), record);
    let mut decoding = gif::DecodeOptions::new();
    decoding.set_color_output(gif::ColorOutput::RGBA);
    let mut decoder = decoding.read_info(&bytes[..]).unwrap();
    let width = usize::from(decoder.width());
    let (mut shown, mut all) = (
        vec![[0; 4]; width * usize::from(decoder.height())],
        Vec::new(),
    );
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        assert_eq!(frame.dispose, gif::DisposalMethod::Keep);
        let [left, top, across] = [frame.left, frame.top, frame.width].map(usize::from);
        for (index, &pixel) in frame.buffer.as_chunks::<4>().0.iter().enumerate() {
            if pixel[3] > 0 {
                shown[(top + index / across) * width + left + index % across] = pixel;
            }
        }
        all.push(shown.clone());
    }
    all
}

#[test]
fn a_lesson_has_a_diagram_at_each_comment_and_the_variations_under_it() {
    let page = page("", LESSON);
    let expected = "The flower|Before we start.|# 1 2 3|Diagram 1|Moves 1–3|Kagetsu.|\
        # 4 5|Diagram 2|Moves 4–5|Two twos.|\
        # 4|Diagram 2.1|Instead of 4 in diagram 2|Too slow.|# 5|Diagram 2.2|After diagram 2.1|\
        # 5 a …|Diagram 2.3|Instead of 5 in diagram 2.2|# 6|Diagram 3|Move 6";
    assert_eq!(outline(&page).join("|"), expected);
    assert!(page.contains("a15: a long label") && page.contains("Renju 15×15"));
    let early = outline(&self::page("--move 2 --caption Start", LESSON)).join("|");
    assert_eq!(early, "Start|Before we start.|# 1 2|Diagram 1|Moves 1–2");
    let chinese = self::page("--lang zh-TW", LESSON);
    assert!(chinese.contains("lang=\"zh-TW\"") && chinese.contains("接圖 2.1"));
}

#[test]
fn stones_that_are_set_up_later_hide_no_earlier_move() {
    let outline = outline(&page("", "(;B[hh];W[ii];AE[hh][ii]AB[aa];W[bb];B[])"));
    let diagrams = Vec::from_iter(outline.iter().filter(|it| it.starts_with('#')));
    assert_eq!(diagrams, ["# 1 2", "# 3"]);
}

#[test]
fn text_from_a_record_stays_text_on_a_page() {
    let sgf = |text: &str| {
        format!(
            "(;GN[{text}]PB[{text}]BR[{text}]PW[{text}]EV[{text}]RO[{text}]DT[{text}]PC[{text}]GC[{text}]\
            C[{text}];B[hh]C[{text}]LB[aa:{text}][hh:{text}](;W[ii])(;W[jj]C[{text}]LB[bb:{text}]))"
        )
    };
    let names =
        |page: &str| Vec::from_iter(tags(page).map(|it| it.split(' ').next().unwrap().to_owned()));
    let harmless = names(&page("", &sgf("harmless")));
    for text in [
        "</title></svg></style><script>alert(1)</script>",
        "\"><img src=x onerror=alert(1)>",
        "<!-- &lt; <a href='x'>",
        "<b>\u{1b}[2J\u{202e}\u{ffff}",
    ] {
        let page = page("", &sgf(text));
        assert_eq!(names(&page), harmless, "{text}");
        assert!(!tags(&page).any(|it| it.contains("alert") || it.contains("href")));
        assert!(!page.contains(['\u{1b}', '\u{202e}', '\u{ffff}']));
    }
    assert!(page("", &sgf("1 < 2 &lt;")).contains("<p>1 &lt; 2 &amp;lt;</p>"));
    let page = page("--caption <script>", "h8");
    for outside in ["<script", "src=", "href", "url(", "@import", "://"] {
        assert!(!page.contains(outside), "{outside}");
    }
}

#[test]
fn a_review_is_shown_at_the_moves_that_teach_and_in_the_language_of_the_page() {
    let reviewed = run(
        "review - --sgf --time 1 --lang zh-CN",
        &format!("15x15 {CARELESS}"),
    )
    .out;
    let reviewed = reviewed.replacen("B[hh]C[", "B[hh]C[My own words.\n", 1);
    let page = page("", &reviewed);
    let outline = outline(&page);
    assert!(page.contains("class=\"graph\"") && !page.contains('手'));
    for item in ["My own words.", "Better than 7", "Move 7, Black o15"] {
        assert!(outline.iter().any(|it| it == item), "{item} in {outline:?}");
    }
    assert!(page.matches("class=\"main\"").count() < 10);
    assert!(!outline.iter().any(|it| it.starts_with("Instead of")));
}

#[test]
fn a_page_says_what_it_leaves_out() {
    let point =
        |index: u8| String::from_iter([index / 19, index % 19].map(|it| char::from(b'a' + it)));
    let replies = |first| {
        String::from_iter(
            (0..30)
                .filter(|&it| it != first)
                .map(|it| format!("(;W[{}])", point(it))),
        )
    };
    let tree = String::from_iter((0..30).map(|it| format!("(;B[{}]{})", point(it), replies(it))));
    let Run { out, err, .. } = run("convert - --to html", &format!("(;SZ[19]{tree})"));
    assert_eq!(out.matches("<svg").count(), 500);
    // Every first move is there before any second reply is.
    assert_eq!(out.matches("Instead of 1 ").count(), 29);
    assert!(err.contains("530 of the 900 moves") && out.contains("530 of the 900 moves"));

    let Run { out, err, .. } = run(
        "convert - --to html",
        "(;B[hh](;W[ii])(;W[jj];B[hh];W[aa]))",
    );
    assert_eq!(outline(&out)[4], "# 2");
    assert!(err.contains("cannot be played") && out.contains("cannot be played"));

    let endless = format!("(;B[hh]{})", ";W[];B[]".repeat(3000));
    assert!(
        run("convert - --to html", &endless)
            .err
            .contains("of the 6001 moves")
    );
    let refused = run("convert - --to gif", &endless);
    assert!(refused.status == 1 && refused.err.contains("at most 1000 frames"));
}

#[test]
fn a_move_that_its_label_names_needs_no_diagram_of_its_own() {
    let page = page("", "(;B[hh]LB[ii:A][jj:B](;W[ii])(;W[jj])(;W[kk]))");
    assert_eq!(page.matches("Instead of 2").count(), 1);
}

#[test]
fn a_book_is_a_sheet_with_its_solutions_apart() {
    let book = r#"{"defaultSettings": {"rule": 1, "side": 1, "mode": 32}, "puzzles": [
        {"mode": 0},
        {"blackStones": "F8G8H8I8", "whiteStones": "E8", "title": "a <b>", "comment": "1 &lt; 2"},
        {"blackStones": "H8"},
        {"blackStones": "H8", "mode": 192},
        {"whiteStones": "A1A2A3A4", "side": 2}]}"#;
    let Run { out, err, .. } = run("convert - --to html --caption Homework", book);
    let (problems, solutions) = out.split_once("class=\"solutions\"").unwrap();
    let diagrams = |part: &str| {
        Vec::from_iter(
            outline(&format!("<body>{part}"))
                .into_iter()
                .filter(|it| it.starts_with('#')),
        )
    };
    assert_eq!(diagrams(problems), ["#", "#"]);
    assert_eq!(diagrams(solutions), ["# 1", "# 1"]);
    for text in [
        "<h1>Homework",
        "Black to play. Win with fours.",
        "White to play",
        "1 &lt; 2",
    ] {
        assert!(problems.contains(text), "{text}");
    }
    assert!(!problems.contains("j8") && solutions.contains(">j8<") && solutions.contains(">a5<"));
    for note in [
        "3 in the book is left out (Broken",
        "4 in the book is left out (Marking",
    ] {
        assert!(err.contains(note) && solutions.contains(note), "{err}");
    }
    assert!(!err.contains("no. 1 "));
    for number in [2, 5] {
        assert!(problems.contains(&format!("<b>{number}</b>")));
        assert!(solutions.contains(&format!("<b>Problem {number}</b>")));
    }
    let empty = run("convert - --to html --game 3", book);
    assert!(empty.status == 1 && empty.err.contains("no problem for a sheet"));
}

#[test]
fn positions_are_a_book_and_games_are_not_unless_that_is_asked() {
    let is_sheet = |options, text| page(options, text).contains("<h1>Solutions");
    let four = ";B[aa];W[ac];B[ba];W[bc];B[ca];W[cc];B[da];W[dd]";
    let games = format!("({four})({four})");
    assert!(!is_sheet("", &games) && is_sheet("--problems", &games));
    assert!(run("convert - --to html", &games).err.contains("--game"));
    let hostile = "(;GN[<script>]EV[<script>]C[<script>]AB[aa:ad]PL[B])".repeat(2);
    assert!(is_sheet("", &hostile) && !page("", &hostile).contains("<script"));
    let many = run("convert - --to html", &"(;SZ[5]AB[aa:ad]PL[B])".repeat(501));
    assert_eq!(many.out.matches("<svg").count(), 1000);
    assert!(many.err.contains("the first 500 of the book's 501"));
}

#[test]
fn a_picture_takes_a_move_a_first_number_a_crop_and_a_caption() {
    let svg = |options: &str| {
        run(
            &format!("convert - --to svg {options}"),
            "15x15 h8 i9 j10 h9 g7",
        )
        .out
    };
    let numbers = |options| {
        let svg = svg(options);
        let marks = svg.split_once("bold").unwrap().1.lines();
        let mut shown =
            Vec::from_iter(marks.filter_map(|it| it.strip_suffix("</text>")?.chars().last()));
        shown.sort_unstable();
        (svg.matches("url(#side").count(), String::from_iter(shown))
    };
    assert_eq!(numbers("--move 0"), (0, String::new()));
    assert_eq!(numbers("--move 4 --first-number 3"), (4, "34".to_owned()));
    assert_eq!(
        numbers("--first-number 3 --renumber"),
        (5, "123".to_owned())
    );
    let cropped = svg("--crop --caption a<b");
    assert!(cropped.contains(">f<") && !cropped.contains(">a<") && cropped.contains(">a&lt;b<"));

    let [whole, captioned] = ["", " --caption Hello"].map(|it| png_size(it, "19x19 j10"));
    assert!(whole[0] == whole[1] && captioned[0] == whole[0] && captioned[1] > whole[1]);
    assert!(
        png_size(" --crop", "19x19 a1 s19") == whole
            && png_size(" --crop", "19x19 a1")[0] < whole[0]
    );
    assert_eq!(
        run("convert - --to link --move 1", "15x15 h8 i9").out,
        "https://www.gomocalc.com/#/h8\n"
    );
}

#[test]
fn an_option_that_cannot_be_followed_is_refused() {
    for (options, status, cause) in [
        ("--to png --move 3", 1, "no move 3: the main line has 2"),
        ("--to sgf --move 1", 2, "--move does not apply to sgf"),
        ("--to html --first-number 2", 2, "--first-number does not"),
        ("--to link --crop", 2, "--crop does not"),
        (
            &format!("--to gif --caption {}", "x".repeat(201)),
            2,
            "at most 200",
        ),
        ("--to gif --caption سلام", 1, "س ل م cannot be drawn"),
    ] {
        let refused = run(&format!("convert - {options}"), "h8 i9");
        assert!(refused.err.contains(cause), "{options}: {}", refused.err);
        assert_eq!((refused.status, &refused.out[..]), (status, ""));
    }
}

#[test]
fn a_record_is_never_replaced_by_what_only_shows_it() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.txt");
    fs::write(&path, "15x15 freestyle h8 i9").unwrap();
    for options in ["--to html", "--to gif", "--to link --move 1"] {
        let mut command = wuziqi(&format!("convert {options} -o"));
        command.args([&path, &path]);
        assert_eq!(run_with(command, "").status, 1, "{options}");
    }
    assert_eq!(fs::read(&path).unwrap(), b"15x15 freestyle h8 i9");
}

#[test]
fn an_animation_has_a_frame_for_each_move() {
    let all = frames("", "9x9 e5 d4 f5");
    let count = |test: fn(&[u8; 4]) -> bool| {
        Vec::from_iter(
            all.iter()
                .map(|it| it.iter().filter(|it| test(it)).count() / 400),
        )
    };
    let (dark, pale) = (count(|it| it[0] < 60), count(|it| it[2] > 200));
    assert_eq!(count(|it| it[3] == 0), [0; 4]);
    assert!(
        dark[0] < dark[1] && dark[2] < dark[3] && pale[1] < pale[2],
        "{dark:?} {pale:?}"
    );
    assert_eq!(frames(" --move 2", "9x9 e5 d4 f5"), all[..3]);
    assert_eq!(frames(" --first-number 3", "9x9 e5 d4 f5").len(), 2);
    // Nothing of a stone or a label stays behind.
    let cleared = frames(
        " --crop --caption Hi",
        "(;SZ[9];B[ee]LB[aa:A];W[];B[];AE[ee])",
    );
    assert!(cleared[4] == cleared[0] && cleared[1] != cleared[0] && cleared[2] == cleared[3]);
}

/// There the system's fonts are those that fontconfig names.
#[cfg(target_os = "linux")]
#[test]
fn a_label_is_drawn_with_a_font_of_the_system_or_refused() {
    let folder = tempfile::tempdir().unwrap();
    let [config, picture] = ["fonts.conf", "a.png"].map(|it| folder.path().join(it));
    let folders = format!(
        "<fontconfig><dir>{}</dir></fontconfig>",
        folder.path().display()
    );
    fs::write(&config, folders).unwrap();
    let convert = |label: &str| {
        let mut command = wuziqi("convert - -o");
        command.arg(&picture).env("FONTCONFIG_FILE", &config);
        run_with(command, &format!("(;SZ[9];B[ee]LB[aa:{label}])"))
    };
    let refused = convert("甲乙");
    assert!(refused.status == 1 && refused.err.contains("乙 甲: install a Chinese font"));
    // Only DejaVu Serif has this letter.
    assert!(convert("\u{1d434}").status == 1 && !picture.exists());
    fs::write(folder.path().join("broken.ttf"), "no font").unwrap();
    fs::write(folder.path().join("serif.ttf"), dejavu::serif::regular()).unwrap();
    assert_eq!(convert("\u{1d434}").status, 0);
}
