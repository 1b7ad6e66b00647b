package download

import (
	"path"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"

	"github.com/curling/curling/internal/run/language"
)

func stem(name string) string { return strings.TrimSuffix(name, path.Ext(name)) }

var idInName = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`_\d+_`) })

// NameText returns a name as UTF-8. One that is not is taken for Shift-JIS, unless that
// fails or swallows part of an id, or all its odd bytes are letters in Windows-1252.
func NameText(name string) string {
	if utf8.ValidString(name) {
		return name
	}
	japanese := language.ValidText(name)
	isLatin := !slices.ContainsFunc([]byte(name), func(b byte) bool { return b >= 0x80 && b < 0xC0 })
	keepsID := idInName().FindString(japanese) == idInName().FindString(name)
	if !isLatin && keepsID && !strings.ContainsRune(japanese, utf8.RuneError) {
		return japanese
	}
	latin, _ := charmap.Windows1252.NewDecoder().String(name) // it takes every byte
	return latin
}
