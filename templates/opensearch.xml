<?xml version="1.0" encoding="UTF-8"?>
<OpenSearchDescription xmlns="http://a9.com/-/spec/opensearch/1.1/">
<ShortName>{{ branding.short_title }}</ShortName>
<Description>Search {{ site_title }}</Description>
<InputEncoding>UTF-8</InputEncoding>
<Image width="16" height="16" type="image/svg+xml">{{ base_url }}assets/icon.svg</Image>
<Url type="text/html" method="get" template="{{ base_url }}index.html?q={searchTerms}"/>
</OpenSearchDescription>
