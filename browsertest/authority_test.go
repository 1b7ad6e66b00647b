package browsertest

import (
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// The work file is the only authority, whatever other pages and the server do.

func readFile(t *testing.T, path string) string {
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func writeFile(t *testing.T, path, text string) {
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
}

// A server can be stopped, and started again on its port.
type server struct {
	t             *testing.T
	address, work string
	stop          func()
}

func startServer(t *testing.T, work string) *server {
	s := &server{t: t, work: work}
	s.address, s.stop = serve(t, levels, "--port", "0", "--work", work)
	return s
}

func (s *server) start() {
	parsed, _ := url.Parse(s.address)
	_, s.stop = serve(s.t, levels, "--port", parsed.Port(), "--work", s.work)
}

// designing opens a pack of the levels A, B and C in the editor.
func designing(t *testing.T) (*server, tab) {
	t.Parallel()
	s := startServer(t, newWorkFile(t))
	b := open(t, s.address)
	b.paste("Title: A\nS..G\n\nTitle: B\nS...G\n\nTitle: C\nS....G")
	b.hasBoard("SooG")
	b.click("#mode-edit")
	return s, b
}

// beside opens the list of levels in another browser.
func beside(s *server) tab {
	other := open(s.t, s.address)
	other.click("#open-shelf")
	return other
}

// stopPolling leaves the page to learn of others' changes only when it makes one.
func (b tab) stopPolling() {
	b.run(`Object.defineProperty(document, "hidden", {value: true})`)
}

func (b tab) hasOwnPacks(want string) {
	b.Helper()
	b.stays(`[...document.querySelectorAll(".pack:has(.rename-pack:not([hidden]))")]
		.map(p => [...p.querySelectorAll(".rename")].map(f => f.value).join("")).join() === "` + want + `"`)
}

func TestAnActionIsDoneAgainOnTheLatestPack(t *testing.T) {
	s, b := designing(t)
	other := beside(s)
	other.stopPolling()
	b.clickCell(1, 0)
	b.hasBoard("SxoG")
	other.click(firstPack + "li:nth-child(2) .delete")
	other.hasOwnPacks("AC")
	b.clickCell(2, 0)
	b.hasBoard("SxxG")
	other.click(firstPack + ".later")
	other.hasOwnPacks("CA")
	b.clickCell(1, 0)
	b.hasBoard("SoxG")
	other.run(`(move => { move.value = "+"; move.dispatchEvent(new Event("change")); })(
		document.querySelector("li:nth-child(2) .move"))`)
	other.hasOwnPacks("C,A")
	b.shows("level-place", "New pack · 1 of 1")
	b.hasBoard("SoxG")
}

func TestADeletedPackStaysDeletedWhileAnotherPageEditsIt(t *testing.T) {
	s, b := designing(t)
	b.stopPolling()
	other := beside(s)
	other.click(firstPack + ".delete-pack")
	other.hasOwnPacks("")
	b.clickCell(1, 0)
	b.shows("problem", "deleted in another page, so nothing was changed")
	beside(s).hasOwnPacks("")
}

func TestTheEditorStaysOnALevelThatAnotherPageDeletes(t *testing.T) {
	s, b := designing(t)
	other := beside(s)
	other.click(firstPack + ".delete")
	b.shows("storage", "deleted in another page")
	before := readFile(t, s.work)
	b.clickCell(1, 0)
	b.shows("problem", "nothing was changed")
	if readFile(t, s.work) != before {
		t.Error("the click painted something")
	}
	other.click("#undelete")
	other.hasOwnPacks("ABC")
	b.clickCell(1, 0)
	b.hasBoard("SxoG")
}

func TestNoChangeIsTakenWhileTheServerIsAway(t *testing.T) {
	s, b := designing(t)
	tabs := []tab{b, b.another()}
	s.stop()
	for i, each := range tabs {
		each.toFront()
		each.clickCell(1+i, 0)
		each.shows("storage", "takes none: The server does not answer")
		each.stays(`blocks.children.length === 0`)
	}
	s.start()
	for i, each := range tabs {
		each.toFront()
		each.shows("storage", "^$")
		each.clickCell(1+i, 0)
	}
	b.hasBoard("SxxG")
}

func TestAServerThatHangsIsNoticed(t *testing.T) {
	_, b := designing(t)
	b.run(`fetch = (url, {signal}) => new Promise((_, reject) => signal?.addEventListener("abort", reject))`)
	b.clickCell(1, 0)
	b.shows("storage", "does not answer")
	b.until(`blocks.children.length === 0`)
}

func TestAPageWritesToNoOtherWorkFile(t *testing.T) {
	s, b := designing(t)
	s.stop()
	b.clickCell(1, 0)
	s.work = newWorkFile(t)
	s.start()
	b.shows("storage", "this page belongs to")
	b.clickCell(2, 0)
	b.stays(`blocks.children.length === 0`)
	if _, err := os.Stat(s.work); err == nil {
		t.Errorf("the other file has %s", readFile(t, s.work))
	}
}

func TestADamagedWorkFileLosesNothing(t *testing.T) {
	s, b := designing(t)
	whole := readFile(t, s.work)
	writeFile(t, s.work, whole[:len(whole)/2])
	b.clickCell(1, 0)
	b.shows("storage", `work.json cannot be read.*line \d+, column \d+`)
	output, _ := exec.CommandContext(b.ctx, program, "play", "--no-open", "--work", s.work).CombinedOutput()
	if !strings.Contains(string(output), "column") || readFile(t, s.work) != whole[:len(whole)/2] {
		t.Errorf("a new server says %s", output)
	}

	b.must(nil, os.Remove(s.work))
	b.do(chromedp.Reload())
	b.shows("storage", "work.json is gone")
	b.stays(`trouble.hidden && /SooG/.test(location.hash)`)
	b.click("#open-shelf")
	if _, text := b.downloaded("#export", "curling-export.json"); !strings.Contains(text, "S....G") {
		t.Errorf("the export is %s", text)
	}
	b.press(kb.Escape)

	writeFile(t, s.work, whole)
	b.shows("storage", "^$")
	b.clickCell(1, 0)
	b.hasBoard("SxoG")
}

func TestABoardThatCannotBeReadIsShownAsSuch(t *testing.T) {
	s, b := designing(t)
	writeFile(t, s.work, strings.Replace(readFile(t, s.work), "S...G", "S.?.G", 1))
	b.click("#open-shelf")
	b.shows("packs", "B cannot be read")
	b.click(firstPack + ".later")
	b.hasOwnPacks("CA")
	writeFile(t, s.work, strings.Replace(readFile(t, s.work), "S.?.G", "S...G", 1))
	b.hasOwnPacks("CBA")
}

func TestTwoServersChangeOnePackThroughALink(t *testing.T) {
	s, b := designing(t)
	link := filepath.Join(t.TempDir(), "link.json")
	b.must(nil, os.Symlink(s.work, link))
	other := beside(startServer(t, link))
	b.click("#open-shelf")
	for _, each := range []tab{b, other} {
		each.run(`for (let i = 0; i < 25; i++) document.querySelector(".duplicate").click()`)
	}
	b.shows("level-place", "1 of 53")
}

func TestWorkIsNotKeptInAStream(t *testing.T) {
	output, err := exec.Command(program, "play", "--no-open", "--work", "-").CombinedOutput()
	if err == nil || !strings.Contains(string(output), "work is kept in a file") {
		t.Errorf("got %s, %v", output, err)
	}
}
