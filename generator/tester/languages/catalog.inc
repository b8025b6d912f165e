// Every built-in language, each of which is defined in builtin/. A source belongs to the first that
// fits it, so one with a version marker comes before the one without.
JUGBASE_LANGUAGE(kC)
JUGBASE_LANGUAGE(kCpp)
JUGBASE_LANGUAGE(kPython2)
JUGBASE_LANGUAGE(kPython)
JUGBASE_LANGUAGE(kJava)
JUGBASE_LANGUAGE(kJavaScript)
JUGBASE_LANGUAGE(kJavaScriptModule)
JUGBASE_LANGUAGE(kTypeScript)
JUGBASE_LANGUAGE(kGo)
JUGBASE_LANGUAGE(kRust)
JUGBASE_LANGUAGE(kPascal)
