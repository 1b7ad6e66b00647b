package download

import (
	"fmt"
	"io"
	"path"
	"regexp"
	"slices"
	"strings"
	"sync"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/curling/curling/internal/run/language"
)

// Which files could be a program that we do not judge. A file of an unknown kind could.

// noProgramEndings are those of documents, pictures, data, settings, and what build tools write.
var noProgramEndings = strings.Fields(`
	.md .rst .pdf .doc .docx .odt .rtf .pages .tex .ppt .pptx .xls .xlsx .ods .csv .tsv .css
	.png .jpg .jpeg .gif .bmp .svg .webp .heic .ico .mp4 .mov .drawio
	.in .out .ans .inp .dat .log .db .json .yml .yaml .toml .xml .ini .cfg .conf .properties .lock .mod .sum
	.sh .bat .cmd .ps1 .mk .cmake .gradle .iml .sln .vcxproj .filters .user .cbp .layout .depend .dev .win .pro
	.pbxproj .plist .code-workspace .bluej .ctxt .lnk .url
	.o .obj .d .a .so .dll .exe .pdb .ilk .idb .tlog .recipe .lastbuildstate .gch .class .pyc`)

// textEndings are those of notes, into which a program may have been pasted.
var textEndings = []string{"", ".txt", ".html", ".htm"}

var looksLikeCode = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`#include\s*(<|&lt;|")|\bmain\s*\([^()]*\)\s*(\{|throws)|\bdef \w+\(|` +
		`\binput\(\)|sys\.stdin|readFileSync`)
})

// isJudged reports whether a file of that name is a source that we build, or an archive that we open.
func isJudged(name string) bool { return language.Of(name) != nil || archiveEnding(name) != "" }

// whyNotJudged is for any other file but a header. It returns "" if the file is no program.
func (it item) whyNotJudged(name string) string {
	base := path.Base(name)
	ending := strings.ToLower(path.Ext(name))
	known := language.Known(name)
	switch {
	case strings.Contains(name, "CMakeFiles/") || slices.Contains(noProgramEndings, ending):
		return ""
	case known != nil:
		return fmt.Sprintf("%s is %s, which curling does not build", base, known.Name)
	case !slices.Contains(textEndings, ending):
		return base + " may hold a program, and curling cannot open such a file"
	case language.Known(stem(name)) != nil || it.holdsCode(): // as in ann.c.txt
		return base + " seems to hold a program, but is no source file"
	}
	return ""
}

func (it item) holdsCode() bool {
	text, err := it.beginning()
	isBinary := strings.Contains(text, "\x00")
	return err != nil || !isBinary && looksLikeCode().MatchString(text)
}

// beginning returns as much of a file's text as it takes to tell what the file is.
func (it item) beginning() (string, error) {
	from, err := it.open()
	if err != nil {
		return "", err
	}
	defer from.Close()
	text, err := io.ReadAll(transform.NewReader(io.LimitReader(from, 1<<20), unicode.BOMOverride(transform.Nop)))
	return string(text), err
}

// isNoProgram reports whether an entry is a loose file that is nobody's work, such as notes or a header.
func (e entry) isNoProgram() bool {
	if e.isFolder || isJudged(e.name) {
		return false
	}
	return language.IsHeader(e.name) || len(e.items) == 0 || e.items[0].whyNotJudged(e.name) == ""
}
