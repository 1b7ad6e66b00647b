package export

import (
	"fmt"
	"html"
	"regexp"
	"strings"

	"github.com/curling/curling/internal/board/grid"
	"github.com/curling/curling/internal/suite"
)

// statementPage turns the package's LaTeX statement, which is the one source of its
// text, into HTML. It knows just the commands that the statement uses.
func statementPage(latex string, sample suite.File) string {
	text := html.EscapeString(latex)
	for _, rule := range [][2]string{
		{`\\problemname\{(.*?)\}`, "<h1>$1</h1>"},
		{`\\section\*\{(.*?)\}`, "<h2>$1</h2>"},
		{`\\emph\{(.*?)\}`, "<em>$1</em>"},
		{`\\texttt\{(.*?)\}`, "<code>$1</code>"},
		{`\\begin\{itemize\}`, "<ul>"},
		{`\\end\{itemize\}`, "</ul>"},
		{`\\item`, "<li>"},
		{`\\le\b`, "&le;"},
		{`\$`, ""},
		{`\n\n(\w)`, "\n\n<p>$1"},
	} {
		text = regexp.MustCompile(rule[0]).ReplaceAllString(text, rule[1])
	}
	return fmt.Sprintf(`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<title>Curling 2.0</title>
%s

<h2>Sample input</h2>
<pre>%s</pre>

<h2>Sample output</h2>
<pre>%s</pre>
</html>
`, strings.TrimSpace(text), grid.ContestFile(sample.Boards), answerText(sample))
}
