<cp:coreProperties xmlns:cp="http://schemas.openxmlformats.org/package/2006/metadata/core-properties" xmlns:dc="http://purl.org/dc/elements/1.1/">
<dc:title>{{ briefing.title }}</dc:title>
<dc:creator>{{ briefing.author or briefing.organisation }}</dc:creator>
<dc:language>{{ briefing.lang }}</dc:language>
</cp:coreProperties>
