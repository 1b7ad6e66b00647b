package language

import "regexp"

// A hint names a cause that the words of a compiler or an interpreter hide.
type hint struct {
	pattern  string
	sentence string // in which $1 is the pattern's first group
}

const notFound = `.*(?:No such file|not found)`

var hints = []hint{
	{
		pattern: `(?i)\b((?:stdafx|pch|targetver|sdkddkver|tchar)\.h)'?:? (?:No such file|file not found)`,
		sentence: "$1 belongs to a Visual Studio project, and does not compile elsewhere: " +
			"remove the #include of stdafx.h or pch.h, and include the standard headers instead.",
	},
	{
		pattern:  `(?i)(conio|windows)\.h` + notFound,
		sentence: "$1.h exists only on Windows: remove that #include, and the calls that need it.",
	},
	{
		pattern:  `\.c:\d+:\d+: fatal error: '?(bits/stdc\+\+\.h|[a-z_]+)['):]` + notFound,
		sentence: "This is C++, since it includes <$1>, but a file that ends in .c is built as C: rename it to .cpp.",
	},
	{
		pattern:  `(undefined|undeclared|not declared|implicit).*scanf_s|scanf_s.*not declared`,
		sentence: "scanf_s exists only in Visual Studio: use scanf.",
	},
	{
		pattern: `Missing parentheses in call to 'print'|name '(raw_input|xrange)' is not defined|` +
			`'map' object is not subscriptable|Did you mean print\(|` +
			`unsupported operand type\(s\) for \S+: 'builtin_function_or_method'`,
		sentence: "This looks like Python 2, but it is run as Python 3: " +
			"write print(x), input(), range() and list(map(...)).",
	},
	{
		pattern: `(?:FileNotFoundError: .*: '|FileNotFoundException: |NoSuchFileException: |ENOENT: .*open ')` +
			`([^'(\n]*[^'(\s])`,
		sentence: "It opens the file $1, but a judge gives the boards on standard input. Read that instead.",
	},
	{
		pattern: `undefined reference to .(?:main|WinMain)\b|"_main", referenced|undefined symbol: main\b|` +
			`no class has a main method|function main is undeclared|.main. function not found`,
		sentence: "It has no main function, so nothing would run: add one that reads the boards and prints the answers.",
	},
}

// Hint returns a sentence on what a compiler or an interpreter said, or "".
func Hint(words string) string { return firstHint(hints, words) }

func firstHint(hints []hint, words string) string {
	for _, h := range hints {
		pattern := regexp.MustCompile(h.pattern)
		if match := pattern.FindStringSubmatchIndex(words); match != nil {
			return string(pattern.ExpandString(nil, h.sentence, words, match))
		}
	}
	return ""
}
