def credits_html(): return ""
