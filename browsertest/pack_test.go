package browsertest

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

func TestMakingAPackAndPassingItOn(t *testing.T) {
	const title, own = "</script><!--<b>$&", ".pack:first-child "
	path := makeFile(t, "")
	if info, err := os.Stat(path); err != nil || info.Size() > 2_500_000 {
		t.Errorf("the file is too large, or missing: %v, %v", info, err)
	}
	b := open(t, "file://"+path)
	b.click("#open-shelf")
	b.click("#add-pack")
	b.press("For you")
	b.click(own + ".paste")
	b.do(chromedp.SetValue(chromedp.CSS("#pasted"), "S.#G\n\nS.##G\n\nS#G\n\nS.###G"))
	b.click("#load")
	b.shows("level-place", "For you · 1 of 4")
	b.fill(own+"li:nth-child(4) .rename", title)
	b.do(chromedp.KeyEvent(kb.Tab, chromedp.KeyModifiers(kb.ModifierShift))) // back to its card
	for range 3 {
		b.do(chromedp.KeyEvent(kb.ArrowLeft, chromedp.KeyModifiers(kb.ModifierShift)))
	}
	b.press(kb.ArrowRight + kb.Delete + "d" + kb.Delete + kb.Delete)
	b.click("#undelete")
	b.click(own + ".generate")
	b.click("#new-make")
	b.shows("level-place", "For you · 4 of 4")
	b.shoot("packs")
	b.run(`(move => { move.value = "+"; move.dispatchEvent(new Event("change")); })(document.querySelector(".cards li:nth-child(4) .move"))`)
	b.shows("level-place", "New pack · 1 of 1")

	b.click(own + ".save")
	b.shows("save-warnings", "^Level 3 has no route.$")
	if _, text := b.downloaded("#save-text", "For-you.txt"); text != "Title: "+title+"\nS.###G\n\nS.##G\n\nS#G\n" {
		t.Errorf("the text is %q", text)
	}
	b.shows("save-message", "Saved For-you.txt")
	b.shoot("save")
	if _, sheet := b.downloaded("#save-worksheet", "For-you-worksheet.html"); !strings.Contains(sheet, "<h1>For you</h1>") {
		t.Error("the worksheet has no title")
	}
	b.run(`window.downloads = 0; (click => HTMLAnchorElement.prototype.click = function () { downloads++; click.call(this); })(HTMLAnchorElement.prototype.click)`)
	saved, _ := b.downloaded("#save-game", "For-you.html")
	b.doubleClick("#save-game")
	b.stays("downloads === 2") // a second press downloads again, but a double click only once

	friend := open(t, "file://"+saved)
	friend.until(fmt.Sprintf(`document.getElementById("level-name").textContent === %q`, title))
	friend.shows("level-place", "For you · 1 of 3")
	friend.shows("best", "^4$")
}

func TestEachGameKeepsItsOwnProgress(t *testing.T) {
	b := open(t, "file://"+makeFile(t, levels))
	b.press(kb.ArrowDown)
	b.shows("throws", "^1$")
	other := newTab(t, b.ctx, "file://"+makeFile(t, levels+"\nSG\n"))
	other.shows("best", "^3$")
	other.shows("throws", "^1$") // the same picture
	other.press("r")
	other.stays(`throws.textContent === "0"`)
	b.another().shows("throws", "^1$")
}

func TestADeletedLevelStaysDeleted(t *testing.T) {
	both(t, levels, func(b tab) {
		b.paste("S.#G")
		b.hasBoard("SoxG")
		b.click("#open-shelf")
		b.click(".pack:first-child .delete")
		b.hasBoard(firstLevel)
		b.press(kb.Escape)
		b.run("history.back()")
		b.shows("problem", "deleted")
		b.hasBoard(firstLevel)
	})
}

func TestExportAndImport(t *testing.T) {
	both(t, levels, func(b tab) {
		b.press(kb.ArrowDown + kb.ArrowRight + kb.ArrowUp)
		b.shows("status", "won in 3")
		b.paste("Title: Kept\nS.#G")
		b.hasBoard("SoxG")
		b.click("#open-shelf")
		path, _ := b.downloaded("#export", "curling-export.json")

		address := b.address
		if strings.HasPrefix(address, "http") { // the same server would have it all already
			address, _ = serve(b.T, levels, "--port", "0")
		}
		elsewhere := open(b.T, address)
		elsewhere.paste("Title: Here\nSG")
		elsewhere.hasBoard("SG")
		elsewhere.click("#open-shelf")
		for _, said := range []string{"1 new level,", "0 new levels,"} {
			elsewhere.do(chromedp.SetUploadFiles(chromedp.CSS("#import-file"), []string{path}))
			elsewhere.shows("shelf-message", said)
		}
		elsewhere.shows("packs", "Kept[^]*Here[^]*✓ 3 throws")
	})
}
