// Sets the blocks that text_pages.py hands over. Their words arrive as data, and are never read as markup.
#let data = json(bytes(sys.inputs.content))
#let ink = rgb(data.ink)

#set page(width: data.width * 1mm, height: data.height * 1mm, margin: 16mm)
#set text(font: "Liberation Sans", size: 10pt, fill: ink)
#set list(spacing: 0.9em)
#show heading: it => block(width: 100%, stroke: (bottom: 0.8pt + ink), inset: (bottom: 0.35em), below: 0.8em, it)
#show heading.where(level: 1): set text(size: 24pt)
#show heading.where(level: 2): set text(size: 13pt)

#let words(line) = line.runs.map(run => if run.strong { strong(run.text) } else { run.text }).join(" ")

#let directed(line, body) = {
  set text(dir: if line.right_to_left { rtl } else { ltr })
  block(width: 100%, align(if line.right_to_left { right } else { left }, body))
}

#let cell(line) = text(dir: if line.right_to_left { rtl } else { ltr }, [#words(line)])

#for item in data.blocks {
  if item.kind == "heading" {
    heading(level: item.level, directed(item.line, words(item.line)))
  } else if item.kind == "paragraph" {
    directed(item.line, words(item.line))
  } else if item.kind == "bullets" {
    for line in item.lines { block(above: 0.9em, below: 0.9em, directed(line, list([#words(line)]))) }
  } else if item.kind == "picture" {
    align(center, image(bytes(item.svg), format: "svg", width: 100%, height: item.height * 1mm, fit: "contain"))
  } else if item.kind == "table" {
    block(breakable: item.rows.len() > 12, {
      if item.caption.runs.len() > 0 { block(sticky: true, below: 0.5em, directed(item.caption, words(item.caption))) }
      table(
        columns: item.headers.len(),
        inset: (left: 0pt, right: 1.1em, y: 0.45em),
        stroke: (_, row) => (bottom: (if row == 0 { 0.9pt } else { 0.3pt }) + ink),
        table.header(..item.headers.map(line => strong(cell(line)))),
        ..item.rows.flatten().map(cell),
      )
    })
  }
}
