{# The Word briefing. Lengths are in twentieths of a point; word/styles.xml holds the look. #}
{% macro run(text, properties="") -%}
<w:r>{% if properties %}<w:rPr>{{ properties | safe }}</w:rPr>{% endif %}<w:t xml:space="preserve">{{ text.split("\n") | join('</w:t><w:br/><w:t xml:space="preserve">' | safe) }}</w:t></w:r>
{%- endmacro %}

{% macro paragraph(text, style="Normal") %}
{% if text %}<w:p><w:pPr><w:pStyle w:val="{{ style }}"/></w:pPr>{{ run(text) }}</w:p>{% endif %}
{% endmacro %}

{% macro inline(spans) %}
{% for span in spans %}
{% set properties %}
{% if span.link %}<w:rStyle w:val="Hyperlink"/>{% elif "warning" in span.styles %}<w:rStyle w:val="Alert"/>{% endif %}
{% if "code" in span.styles %}<w:rFonts w:ascii="Consolas" w:hAnsi="Consolas"/>{% endif %}
{% if "bold" in span.styles %}<w:b/><w:bCs/>{% endif %}
{% if "italic" in span.styles %}<w:i/><w:iCs/>{% endif %}
{% endset %}
{% if "spark" in span %}
{{ drawing(spark(span.spark), span.alt) }}
{% elif span.link %}
<w:hyperlink r:id="{{ link(span.link) }}">{{ run(span.text, properties) }}</w:hyperlink>
{% else %}
{{ run(span.text, properties) }}
{% endif %}
{% endfor %}
{% endmacro %}

{% macro drawing(picture, alt) %}
<w:r><w:drawing><wp:inline distT="0" distB="0" distL="0" distR="0">
<wp:extent cx="{{ picture.width }}" cy="{{ picture.height }}"/>
<wp:docPr id="{{ picture.number }}" name="Picture {{ picture.number }}" descr="{{ alt }}"/>
<a:graphic><a:graphicData uri="http://schemas.openxmlformats.org/drawingml/2006/picture"><pic:pic>
<pic:nvPicPr><pic:cNvPr id="{{ picture.number }}" name="Picture {{ picture.number }}" descr="{{ alt }}"/><pic:cNvPicPr/></pic:nvPicPr>
<pic:blipFill><a:blip r:embed="{{ picture.reference }}"/><a:stretch><a:fillRect/></a:stretch></pic:blipFill>
<pic:spPr><a:xfrm><a:off x="0" y="0"/><a:ext cx="{{ picture.width }}" cy="{{ picture.height }}"/></a:xfrm><a:prstGeom prst="rect"><a:avLst/></a:prstGeom></pic:spPr>
</pic:pic></a:graphicData></a:graphic>
</wp:inline></w:drawing></w:r>
{% endmacro %}

{% macro caption(part) %}
{{ run(part.number ~ "  ", '<w:rStyle w:val="Quiet"/>') }}{{ run(part.caption) }}
{% endmacro %}

{% macro table(part) %}
{% set widths = column_widths(part.rows) %}
{% set sides = {"l": "left", "c": "center", "r": "right"} %}
<w:tbl>
<w:tblPr><w:tblStyle w:val="Bulletin"/><w:tblW w:w="5000" w:type="pct"/><w:tblLook w:val="0420" w:firstRow="1"/>{% if "caption" in part %}<w:tblCaption w:val="{{ part.caption }}"/>{% endif %}</w:tblPr>
<w:tblGrid>{% for width in widths %}<w:gridCol w:w="{{ width }}"/>{% endfor %}</w:tblGrid>
{% for row in part.rows %}
{% set keep = not loop.last and (loop.first or loop.length <= 14) %}
<w:tr><w:trPr><w:cantSplit/>{% if loop.first %}<w:tblHeader/>{% endif %}</w:trPr>
{% for cell in row %}
<w:tc><w:tcPr><w:tcW w:w="{{ widths[loop.index0] }}" w:type="dxa"/></w:tcPr><w:p><w:pPr><w:pStyle w:val="TableText"/>{% if keep %}<w:keepNext/>{% endif %}{% if part.align[:loop.index].endswith("rl") %}<w:ind w:left="180"/>{% endif %}<w:jc w:val="{{ sides[part.align[loop.index0]] }}"/></w:pPr>{{ inline(cell) }}</w:p></w:tc>
{% endfor %}
</w:tr>
{% endfor %}
</w:tbl>
<w:p><w:pPr><w:pStyle w:val="Gap"/></w:pPr></w:p>
{% endmacro %}

{% macro key_figures(figures) %}
{% set width = text_width // figures | length %}
<w:tbl>
<w:tblPr><w:tblStyle w:val="KeyFigures"/><w:tblW w:w="5000" w:type="pct"/><w:tblLayout w:type="fixed"/></w:tblPr>
<w:tblGrid>{% for figure in figures %}<w:gridCol w:w="{{ width }}"/>{% endfor %}</w:tblGrid>
<w:tr><w:trPr><w:cantSplit/></w:trPr>
{% for figure in figures %}
<w:tc><w:tcPr><w:tcW w:w="{{ width }}" w:type="dxa"/></w:tcPr>
<w:p><w:pPr><w:pStyle w:val="KeyFigure"/></w:pPr>{{ run(figure.value, '<w:sz w:val="30"/><w:szCs w:val="30"/>' if figure.value | length > 10 else "") }}</w:p>
{{ paragraph(figure.label, "KeyLabel") }}{{ paragraph(figure.detail, "KeyDetail") }}
</w:tc>
{% endfor %}
</w:tr>
</w:tbl>
<w:p><w:pPr><w:pStyle w:val="Gap"/><w:spacing w:after="80"/></w:pPr></w:p>
{% endmacro %}

{# `marker` is the numbering of the list entry that the first paragraph opens. #}
{% macro parts(nodes, style="Normal", depth=0, marker=none) %}
{% for part in nodes %}
{% if part.kind == "list" %}
{% set level = [depth, 8] | min %}
{% set number = 1 if part.start is none else numbering(part.start, level) %}
{% for entry in part.entries %}
{{ parts(entry, "ListBullet" if part.start is none else "ListNumber", level + 1, number) }}
{% endfor %}
{% elif part.kind == "quote" %}
{{ parts(part.children, "Quote") }}
{% elif part.kind == "points" %}
{% if part.figures %}{{ key_figures(part.figures) }}{% endif %}
{% for point in part.points %}
<w:p><w:pPr><w:pStyle w:val="{{ 'Warning' if point.warning else 'Action' if point.action else 'ListBullet' }}"/></w:pPr>
{% if point.action %}{{ run("\u00a0" ~ briefing.action ~ "\u00a0", '<w:rStyle w:val="ActionTag"/>') }}{{ run(" ") }}{% endif %}
{% if point.lead %}{{ run(point.lead ~ " " * (point.text != ""), '<w:rStyle w:val="%s"/>' % ("Alert" if point.warning else "Strong")) }}{% endif %}
{{ run(point.text) }}</w:p>
{% endfor %}
{% elif part.kind == "figure" %}
{# One paragraph, or LibreOffice leaves the caption behind at the foot of a page. #}
<w:p><w:pPr><w:pStyle w:val="Caption"/><w:keepNext w:val="{{ 1 if part.note else 0 }}"/><w:spacing w:before="200"/></w:pPr>{{ caption(part) }}<w:r><w:br/></w:r>{{ drawing(figures[part.name], part.alt) }}</w:p>
{{ paragraph(part.note, "Note") }}
{% elif part.kind == "table" %}
{% if "caption" in part %}<w:p><w:pPr><w:pStyle w:val="Caption"/></w:pPr>{{ caption(part) }}</w:p>{% endif %}
{{ table(part) }}
{% else %}
<w:p><w:pPr>
{% if part.kind == "heading" %}
<w:pStyle w:val="Heading{{ [part.level + 1, 4] | min }}"/>
{% elif marker and loop.first %}
<w:pStyle w:val="{{ style }}"/><w:numPr><w:ilvl w:val="{{ depth - 1 }}"/><w:numId w:val="{{ marker }}"/></w:numPr>
{% elif marker %}
<w:ind w:left="{{ 340 * depth }}"/>
{% else %}
<w:pStyle w:val="{{ 'Note' if part.kind == 'note' else style }}"/>
{% endif %}
</w:pPr>{{ inline(part.spans) }}</w:p>
{% endif %}
{% endfor %}
{% endmacro %}
<w:body xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main" xmlns:r="http://schemas.openxmlformats.org/officeDocument/2006/relationships" xmlns:wp="http://schemas.openxmlformats.org/drawingml/2006/wordprocessingDrawing" xmlns:a="http://schemas.openxmlformats.org/drawingml/2006/main" xmlns:pic="http://schemas.openxmlformats.org/drawingml/2006/picture">
{% block masthead %}
<w:p><w:pPr><w:pStyle w:val="Masthead"/><w:tabs><w:tab w:val="right" w:pos="{{ text_width }}"/></w:tabs></w:pPr>
{% if logo %}{{ drawing(logo, briefing.logo_alt) }}{{ run("  ") }}{% endif %}
{{ run(briefing.organisation) }}<w:r><w:tab/></w:r>{{ run(briefing.kicker, '<w:rStyle w:val="Quiet"/>') }}</w:p>
{% endblock %}
{{ paragraph(briefing.draft, "Draft") }}
{% block header %}
<w:p><w:pPr><w:pStyle w:val="Title"/></w:pPr>{{ run(briefing.title, '<w:sz w:val="30"/><w:szCs w:val="30"/>' if briefing.title | length > 70 else "") }}</w:p>
{{ paragraph(briefing.subtitle, "Subtitle") }}
<w:p><w:pPr><w:pStyle w:val="Byline"/>{% if not briefing.date ~ briefing.byline %}<w:spacing w:line="20" w:lineRule="exact"/>{% endif %}</w:pPr>{% if briefing.date %}{{ run(briefing.date ~ "     ", "<w:b/><w:bCs/>") }}{% endif %}{{ run(briefing.byline) }}</w:p>
{% endblock %}
{% block opening %}{% endblock %}
{% for section in briefing.sections %}
<w:p><w:pPr><w:pStyle w:val="Heading1"/>{% if section.new_page %}<w:pageBreakBefore/>{% endif %}</w:pPr>{{ run(section.heading) }}</w:p>
{{ parts(section.parts) }}
{% endfor %}
{% block closing %}{% endblock %}
<w:sectPr>
<w:footerReference w:type="default" r:id="{{ footer }}"/>
<w:pgSz w:w="{{ paper[0] }}" w:h="{{ paper[1] }}"/>
<w:pgMar w:top="850" w:right="{{ (paper[0] - text_width) // 2 }}" w:bottom="1080" w:left="{{ (paper[0] - text_width) // 2 }}" w:header="500" w:footer="540" w:gutter="0"/>
</w:sectPr>
</w:body>
