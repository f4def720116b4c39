{# Word's own names are kept, so that pasted text takes on the look of the document it lands in. #}
{% set brand = brand | default("12436D") %}
{% set accent = accent | default("28A197") %}
{% set font = font | default("Arial") %}
{% set size = 18 if briefing.compact else 20 %}
{% macro style(id, name, paragraph, run="", custom=true) %}
<w:style w:type="paragraph" w:styleId="{{ id }}"{% if custom %} w:customStyle="1"{% endif %}><w:name w:val="{{ name }}"/><w:basedOn w:val="Normal"/>{% if not id.startswith("List") %}<w:next w:val="Normal"/>{% endif %}<w:qFormat/><w:pPr>{{ paragraph | safe }}</w:pPr><w:rPr>{{ run | safe }}</w:rPr></w:style>
{% endmacro %}
{% macro type(points, colour="1B1F23", bold=false) %}{% if bold %}<w:b/><w:bCs/>{% endif %}<w:color w:val="{{ colour }}"/><w:sz w:val="{{ (points * 2) | int }}"/><w:szCs w:val="{{ (points * 2) | int }}"/>{% endmacro %}
<w:styles xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main">
<w:docDefaults>
<w:rPrDefault><w:rPr><w:rFonts w:ascii="{{ font }}" w:hAnsi="{{ font }}" w:cs="{{ font }}"/><w:sz w:val="{{ size }}"/><w:szCs w:val="{{ size }}"/><w:lang w:val="{{ briefing.lang }}"/></w:rPr></w:rPrDefault>
<w:pPrDefault><w:pPr><w:spacing w:after="100" w:line="{{ 245 if briefing.compact else 259 }}" w:lineRule="auto"/></w:pPr></w:pPrDefault>
</w:docDefaults>
<w:style w:type="paragraph" w:default="1" w:styleId="Normal"><w:name w:val="Normal"/><w:qFormat/><w:pPr><w:widowControl/></w:pPr></w:style>
{{ style("Title", "Title", '<w:keepNext/><w:spacing w:before="200" w:after="60" w:line="240" w:lineRule="auto"/>', type(24, brand, true), false) }}
{{ style("Subtitle", "Subtitle", '<w:spacing w:after="80"/>', type(12), false) }}
{{ style("Heading1", "heading 1", '<w:keepNext/><w:keepLines/><w:spacing w:before="%d" w:after="100"/><w:outlineLvl w:val="0"/>' % (200 if briefing.compact else 280), type(13, brand, true), false) }}
{% for level in (2, 3, 4) %}
{{ style("Heading%d" % level, "heading %d" % level, '<w:keepNext/><w:keepLines/><w:spacing w:before="160" w:after="60"/><w:outlineLvl w:val="%d"/>' % (level - 1), type(11 if level == 2 else 10, bold=true), false) }}
{% endfor %}
{{ style("ListBullet", "List Bullet", '<w:numPr><w:numId w:val="1"/></w:numPr><w:spacing w:after="80"/>', "", false) }}
{{ style("ListNumber", "List Number", '<w:spacing w:after="80"/>', "", false) }}
{{ style("Caption", "caption", '<w:keepNext/><w:keepLines/><w:spacing w:before="140" w:after="60"/>', type(9.5, bold=true), false) }}
{{ style("Quote", "Quote", '<w:pBdr><w:left w:val="single" w:sz="18" w:space="8" w:color="D5DBE1"/></w:pBdr><w:ind w:left="200"/>', "", false) }}
{{ style("Footer", "footer", '<w:pBdr><w:top w:val="single" w:sz="4" w:space="5" w:color="D5DBE1"/></w:pBdr><w:spacing w:after="0"/>', type(8, "515A63"), false) }}
{{ style("Masthead", "Masthead", '<w:pBdr><w:bottom w:val="single" w:sz="4" w:space="5" w:color="D5DBE1"/></w:pBdr><w:spacing w:line="240" w:lineRule="auto"/><w:textAlignment w:val="center"/>', type(10, brand, true)) }}
{{ style("Byline", "Byline", '<w:pBdr><w:bottom w:val="single" w:sz="18" w:space="6" w:color="%s"/></w:pBdr>' % accent, type(9, "515A63")) }}
{{ style("Draft", "Draft", '<w:shd w:val="clear" w:color="auto" w:fill="FFDD00"/>', "<w:b/><w:bCs/>") }}
{% for name, bar, fill in (("Warning", "A4161A", "FDF1F0"), ("Action", "9A4300", "FFF3E0")) %}
{% set edge %}{% for side in ("top", "left", "bottom", "right") %}<w:{{ side }} w:val="single" w:sz="{{ 24 if side == 'left' else 4 }}" w:space="5" w:color="{{ bar if side == 'left' else fill }}"/>{% endfor %}{% endset %}
{{ style(name, name, '<w:keepLines/><w:pBdr>%s</w:pBdr><w:shd w:val="clear" w:color="auto" w:fill="%s"/><w:spacing w:after="140"/><w:ind w:left="160" w:right="110"/>' % (edge, fill)) }}
{% endfor %}
{{ style("Note", "Note", "", type(8.5, "515A63")) }}
{{ style("TableText", "Table Text", '<w:spacing w:after="0" w:line="240" w:lineRule="auto"/>', '<w:sz w:val="%d"/>' % (size - 2)) }}
{{ style("KeyFigure", "Key Figure", '<w:spacing w:after="20" w:line="240" w:lineRule="auto"/>', type(24, brand, true)) }}
{{ style("KeyLabel", "Key Label", '<w:spacing w:after="20" w:line="240" w:lineRule="auto"/>', type(9, bold=true)) }}
{{ style("KeyDetail", "Key Detail", '<w:spacing w:after="0" w:line="240" w:lineRule="auto"/>', type(8.5, "515A63")) }}
{{ style("Gap", "Gap", '<w:spacing w:after="0" w:line="100" w:lineRule="exact"/>') }}
<w:style w:type="character" w:styleId="Strong"><w:name w:val="Strong"/><w:rPr><w:b/><w:bCs/></w:rPr></w:style>
<w:style w:type="character" w:styleId="Hyperlink"><w:name w:val="Hyperlink"/><w:rPr><w:color w:val="14599C"/><w:u w:val="single"/></w:rPr></w:style>
<w:style w:type="character" w:customStyle="1" w:styleId="Alert"><w:name w:val="Alert"/><w:rPr><w:b/><w:bCs/><w:color w:val="A4161A"/></w:rPr></w:style>
<w:style w:type="character" w:customStyle="1" w:styleId="ActionTag"><w:name w:val="Action Tag"/><w:rPr><w:b/><w:bCs/><w:color w:val="FFFFFF"/><w:shd w:val="clear" w:color="auto" w:fill="9A4300"/></w:rPr></w:style>
<w:style w:type="character" w:customStyle="1" w:styleId="Quiet"><w:name w:val="Quiet"/><w:rPr><w:color w:val="515A63"/></w:rPr></w:style>
<w:style w:type="table" w:customStyle="1" w:styleId="Bulletin"><w:name w:val="Bulletin"/>
<w:tblPr><w:tblBorders><w:bottom w:val="single" w:sz="4" w:space="0" w:color="D5DBE1"/><w:insideH w:val="single" w:sz="4" w:space="0" w:color="D5DBE1"/></w:tblBorders>
<w:tblCellMar><w:top w:w="35" w:type="dxa"/><w:left w:w="60" w:type="dxa"/><w:bottom w:w="35" w:type="dxa"/><w:right w:w="60" w:type="dxa"/></w:tblCellMar></w:tblPr>
<w:tblStylePr w:type="firstRow"><w:rPr><w:b/><w:bCs/></w:rPr><w:tcPr><w:tcBorders><w:bottom w:val="single" w:sz="8" w:space="0" w:color="1B1F23"/></w:tcBorders><w:vAlign w:val="bottom"/></w:tcPr></w:tblStylePr>
</w:style>
<w:style w:type="table" w:customStyle="1" w:styleId="KeyFigures"><w:name w:val="Key Figures"/>
<w:tblPr><w:tblBorders><w:top w:val="single" w:sz="24" w:space="0" w:color="{{ brand }}"/><w:insideV w:val="single" w:sz="12" w:space="0" w:color="FFFFFF"/></w:tblBorders>
<w:tblCellMar><w:top w:w="90" w:type="dxa"/><w:left w:w="170" w:type="dxa"/><w:bottom w:w="120" w:type="dxa"/><w:right w:w="120" w:type="dxa"/></w:tblCellMar></w:tblPr>
<w:tcPr><w:shd w:val="clear" w:color="auto" w:fill="F1F5F8"/></w:tcPr>
</w:style>
{% block styles %}{% endblock %}
</w:styles>
