// The PDF briefing. Every word arrives as JSON, so none of it is ever read as markup.
// A project's own templates/briefing.typ can build on this one:
//   #import "packaged/briefing.typ": *
//   #briefing(brand: rgb("#005a30"), closing: [Approved for release.])

#let data = json("/briefing.json")

// A briefing that would just spill onto another page is set a little smaller.
#let compact = data.compact

#let sans = data.fonts
#let serif = ("Libertinus Serif", ..data.fonts)
#let ink = rgb("#1b1f23")
#let muted = rgb("#515a63")
#let rule = rgb("#d5dbe1")
#let tint = rgb("#f1f5f8")
#let alert = rgb("#a4161a")
#let action = rgb("#9a4300")

#let small(body, size: 7.5pt, ..style) = text(font: sans, size: size, ..style, body)

#let styles = (
  bold: strong,
  // Few fonts have italics beyond Latin, Greek and Cyrillic.
  italic: body => emph({
    show regex("[^\u{0}-\u{52f}\u{1e00}-\u{206f}]+"): emph
    body
  }),
  code: text.with(font: ("DejaVu Sans Mono", ..sans), size: 0.8em),
  warning: text.with(fill: alert, weight: "bold"),
)

#let inline(spans) = for span in spans {
  let body = span.styles.fold(text(span.text), (body, style) => styles.at(style)(body))
  if "spark" in span {
    pad(y: -2.5pt, image("/figures/" + span.spark + ".svg", height: 10pt, alt: span.alt))
  } else if span.link == none { body } else { link(span.link, body) }
}

#let caption(part) = [#text(fill: muted, weight: "regular", part.number)#h(0.3em) #part.caption]

#let grid-of(part) = {
  let sides = part.align.clusters().map(side => (l: left, c: center, r: right).at(side))
  let count = sides.len()
  // Left-aligned text would crowd the right-aligned numbers before it.
  let gaps = range(count).map(x => part.align.slice(0, x + 1).ends-with("rl"))
  set text(font: sans, size: if count > 6 { 7pt } else { 8pt })
  set par(leading: 0.5em)
  show table.cell.where(y: 0): set text(weight: "bold", size: 0.94em)
  layout(page => {
    // Columns share the spare width equally; if there is none, Typst wraps the widest.
    let longest(x) = part.rows.map(row => row.at(x).map(span => if "spark" in span { "MMMMMM" } else { span.text }).sum(default: "")).sorted(key: str.len).last()
    let widths = range(count).map(x => measure(strong(longest(x))).width + if gaps.at(x) { 17pt } else { 10pt })
    let spare = (page.width - widths.sum()) / count
    table(
      columns: if spare > 0pt { widths.map(width => width + spare) } else { count },
      align: (x, y) => sides.at(x) + if y == 0 { bottom } else { top },
      inset: (x, y) => (left: if x == 0 { 0pt } else if gaps.at(x) { 12pt } else { 5pt }, right: if x == count - 1 { 0pt } else { 5pt }, y: if compact { 3.4pt } else { 4.2pt }),
      stroke: (x, y) => (bottom: if y == 0 { 0.9pt + ink } else { 0.4pt + rule }),
      table.header(..part.rows.first().map(inline)),
      ..part.rows.slice(1).join(default: ()).map(inline),
    )
  })
}

#let points(items, brand) = {
  let words(item) = if item.lead == "" { item.text } else [#strong(item.lead) #item.text]
  let is-boxed(item) = item.warning or item.action
  for (at, item) in items.enumerate() {
    if item.warning {
      block(width: 100%, fill: rgb("#fdf1f0"), stroke: (left: 3pt + alert), inset: 8pt, breakable: false, grid(
        columns: (17pt, 1fr),
        pdf.artifact(move(dy: -1.5pt, circle(radius: 5.5pt, fill: alert, inset: 0pt, align(center + horizon, small(fill: white, weight: "bold")[!])))),
        par[#text(fill: alert, strong(item.lead)) #item.text],
      ))
    } else if item.action {
      let tag = box(fill: action, inset: (x: 3.5pt), outset: (y: 2.5pt), radius: 1.5pt, small(fill: white, weight: "bold", data.action))
      block(width: 100%, fill: rgb("#fff3e0"), stroke: (left: 3pt + action), inset: (x: 8pt, y: 7pt), breakable: false, par[#tag #words(item)])
    } else if at == 0 or is-boxed(items.at(at - 1)) {
      let run = items.slice(at)
      list(spacing: 0.95em, ..run.slice(0, run.position(is-boxed)).map(words))
    }
  }
}

#let key-figures(figures, brand) = block(width: 100%, fill: tint, stroke: (top: 3pt + brand), inset: (x: 11pt, y: 12pt), breakable: false, {
  set par(leading: 0.35em, spacing: 7.5pt)
  figures
    .map(figure => {
      par(text(size: if figure.value.clusters().len() > 8 { 16pt } else if compact { 22pt } else { 27pt }, weight: "bold", fill: brand, figure.value))
      par(small(weight: "bold", figure.label))
      if figure.detail != "" { par(small(fill: muted, figure.detail)) }
    })
    .join(block(spacing: 10pt, line(length: 100%, stroke: 0.5pt + rule)))
})

#let chart(path, alt) = context {
  let size = measure(image(path))
  image(path, width: calc.min(if compact { 112mm } else { 132mm }, 200mm * (size.width / size.height)), alt: alt)
}

#let parts(nodes, brand) = for part in nodes {
  if part.kind in ("paragraph", "code") {
    par(inline(part.spans))
  } else if part.kind == "note" {
    par(small(fill: muted, inline(part.spans)))
  } else if part.kind == "heading" {
    heading(level: part.level + 1, inline(part.spans))
  } else if part.kind == "quote" {
    block(stroke: (left: 2pt + rule), inset: (left: 9pt, y: 3pt), parts(part.children, brand))
  } else if part.kind == "list" {
    let entries = part.entries.map(entry => parts(entry, brand))
    if part.start == none { list(..entries) } else { enum(start: part.start, ..entries) }
  } else if part.kind == "points" and part.figures != () {
    grid(columns: (1fr, 47mm), gutter: 8mm, points(part.points, brand), key-figures(part.figures, brand))
  } else if part.kind == "points" {
    points(part.points, brand)
  } else if part.kind == "figure" {
    block(breakable: false, above: 1.7em, {
      figure(caption: caption(part), chart("/figures/" + part.name + ".svg", part.alt))
      if part.note != "" { block(above: 5pt, par(small(fill: muted, part.note))) }
    })
  } else if "caption" in part {
    show figure: set block(breakable: part.rows.len() > 14)
    figure(kind: table, caption: caption(part), grid-of(part))
  } else {
    grid-of(part)
  }
}

// The logo arrives at 400 pixels to the inch, and Typst assumes 72.
#let logo(picture) = context image(picture, width: measure(image(picture)).width * 72 / 400, alt: data.logo_alt)

#let briefing(brand: rgb("#12436d"), accent: rgb("#28a197"), size: if compact { 10pt } else { 11pt }, margin: 19mm, opening: none, closing: none) = {
  set document(title: data.title, author: (data.author, data.organisation).filter(name => name != ""), date: none)
  set text(font: serif, fallback: false, size: size, fill: ink, lang: lower(data.lang.split("-").first()), dir: ltr)
  set par(leading: 0.55em, spacing: 0.95em)
  set list(marker: box(square(size: 0.28em, fill: brand), baseline: -0.14em), body-indent: 0.7em)
  set page(
    paper: if data.paper == "letter" { "us-letter" } else { "a4" },
    margin: (x: margin, top: 16mm, bottom: 21mm),
    footer: context small(size: 7pt, fill: muted, block(stroke: (top: 0.4pt + rule), inset: (top: 6pt), grid(
      columns: (1fr, auto),
      gutter: 2em,
      if data.draft != "" { strong(data.draft) } else { (data.organisation, data.contact).filter(words => words != "").join("  ·  ") },
      for words in data.page_of { (page: counter(page).display(), pages: str(counter(page).final().first())).at(words, default: words) },
    ))),
  )
  show link: words => text(fill: rgb("#14599c"), underline(words))
  show title: set text(size: if data.title.clusters().len() > 70 { 17pt } else { 28pt }, fill: brand)
  show title: set par(leading: 0.35em)
  show title: set block(above: 16pt, below: 11pt)
  show heading: set text(size: size * 1.05)
  show heading: set block(above: 1.5em, below: 0.8em)
  show heading.where(level: 1): set text(size: size * 1.35, fill: brand)
  set figure(numbering: none, gap: 6pt)
  set figure.caption(position: top)
  show figure: set align(left)
  show figure: set block(above: 1.6em)
  show figure.caption: words => block(sticky: true, above: 0pt, small(size: 8.5pt, weight: "bold", words.body))

  block(stroke: (bottom: 0.4pt + rule), inset: (bottom: 7pt), grid(
    columns: (auto, 1fr, auto),
    align: horizon,
    if data.logo != none { pad(right: 9pt, logo(bytes(data.logo))) },
    small(size: 9pt, weight: "bold", fill: brand, data.organisation),
    pad(left: 9pt, small(size: 8pt, fill: muted, data.kicker)),
  ))
  if data.draft != "" { block(width: 100%, fill: rgb("#ffdd00"), inset: 7pt, small(size: 8pt, weight: "bold", data.draft)) }
  title(data.title)
  block(width: 100%, stroke: (bottom: 2.5pt + accent), inset: (bottom: 10pt), {
    if data.subtitle != "" { par(text(size: size * 1.2, data.subtitle)) }
    if data.date + data.byline != "" {
      par(small(size: 8pt, {
        if data.date != "" [#strong(data.date)#h(1.2em) ]
        text(fill: muted, data.byline)
      }))
    }
  })
  opening
  for section in data.sections {
    if section.new_page { pagebreak(weak: true) }
    heading(section.heading)
    parts(section.parts, brand)
  }
  closing
}

#briefing()
