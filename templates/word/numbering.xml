{# List 1 is every bulleted list. Each numbered list has its own, so that it counts afresh. #}
<w:numbering xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main">
{% for format in ("bullet", "decimal") %}
<w:abstractNum w:abstractNumId="{{ loop.index0 }}"><w:multiLevelType w:val="hybridMultilevel"/>
{% for level in range(9) %}
<w:lvl w:ilvl="{{ level }}"><w:start w:val="1"/><w:numFmt w:val="{{ format }}"/><w:lvlText w:val="{{ '•' if format == 'bullet' else '%' ~ loop.index ~ '.' }}"/><w:lvlJc w:val="left"/><w:pPr><w:ind w:left="{{ 340 * loop.index }}" w:hanging="340"/></w:pPr></w:lvl>
{% endfor %}
</w:abstractNum>
{% endfor %}
<w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num>
{% for start, level in lists %}
<w:num w:numId="{{ loop.index + 1 }}"><w:abstractNumId w:val="1"/><w:lvlOverride w:ilvl="{{ level }}"><w:startOverride w:val="{{ start }}"/></w:lvlOverride></w:num>
{% endfor %}
</w:numbering>
