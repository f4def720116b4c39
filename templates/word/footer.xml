<w:ftr xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main">
<w:p><w:pPr><w:pStyle w:val="Footer"/><w:tabs><w:tab w:val="right" w:pos="{{ text_width }}"/></w:tabs></w:pPr>
<w:r><w:t>{% block text %}{{ briefing.draft or (briefing.organisation, briefing.contact) | select | join("  ·  ") }}{% endblock %}</w:t><w:tab/></w:r>
{% for words in briefing.page_of if words %}
{% if words in ("page", "pages") %}
<w:fldSimple w:instr="{{ 'PAGE' if words == 'page' else 'NUMPAGES' }}"><w:r><w:t>1</w:t></w:r></w:fldSimple>
{% else %}
<w:r><w:t xml:space="preserve">{{ words }}</w:t></w:r>
{% endif %}
{% endfor %}
</w:p>
</w:ftr>
