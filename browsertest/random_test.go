package browsertest

import (
	"encoding/json"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"testing"
	"time"
)

// A seeded property test: pages do random actions at once, and the file must
// end as a plain model does, which is given the actions that the file took.

type action struct {
	Name, Kind, Level, Pack, Title string
	Cell, By                       int
	Undoes                         string // the name of a deletion
	Result                         string // a new level's id, or the checksum of a board that is won
	IsUnanswered                   bool
}

type level struct{ ID, Title, Board string }

type deletion struct {
	level
	pack  string
	index int
}

type model struct {
	packs   map[string][]level
	wins    map[string]int
	deleted map[string]deletion
}

func (m *model) find(id string) (pack string, index int) {
	for pack, levels := range m.packs {
		if i := slices.IndexFunc(levels, func(l level) bool { return l.ID == id }); i >= 0 {
			return pack, i
		}
	}
	return "", -1
}

func (m *model) insert(pack string, index int, l level) {
	m.packs[pack] = slices.Insert(m.packs[pack], max(0, min(index, len(m.packs[pack]))), l)
}

func (m *model) do(a action) error {
	const atTheEnd = 1 << 20
	switch a.Kind {
	case "add":
		m.insert(a.Pack, atTheEnd, level{ID: a.Result, Title: a.Title, Board: "S......G\n"})
		return nil
	case "bringBack":
		d := m.deleted[a.Undoes]
		if _, i := m.find(d.ID); i < 0 {
			m.insert(d.pack, d.index, d.level)
		}
		return nil
	}
	pack, index := m.find(a.Level)
	if index < 0 {
		return fmt.Errorf("%+v was taken, though its level was gone", a)
	}
	l := m.packs[pack][index]
	m.packs[pack] = slices.Delete(m.packs[pack], index, index+1)
	switch a.Kind {
	case "delete":
		m.deleted[a.Name] = deletion{level: l, pack: pack, index: index}
		return nil
	case "paint":
		l.Board = l.Board[:a.Cell] + map[byte]string{'#': ".", '.': "#"}[l.Board[a.Cell]] + l.Board[a.Cell+1:]
	case "rename":
		l.Title = a.Title
	case "reorder":
		index += a.By
	case "move":
		pack, index = a.Pack, atTheEnd
	case "win":
		if best := m.wins[a.Result]; best == 0 || a.Cell < best {
			m.wins[a.Result] = a.Cell
		}
	}
	m.insert(pack, index, l)
	return nil
}

type pageRecord struct {
	Sent     map[string]action // by the id of the transaction
	Outcomes []struct {
		Name           string
		IsDone, IsGone bool
	}
}

// doRandomActions has three pages act, two of them through a server that is killed now and then.
func doRandomActions(t *testing.T, work string, seed int) (all pageRecord) {
	const actions = 60 // for each page, so that the file still lists them all
	first, second := startServer(t, work), startServer(t, work)
	pages := []tab{open(t, first.address), open(t, second.address)}
	pages = append(pages, pages[0].another())
	for i, b := range pages {
		b.run(fmt.Sprintf("%s; doRandomActions(%d, %d); 0", readFile(t, "testdata/random-actions.js"), 100*seed+i, actions))
	}
	for range 2 {
		time.Sleep(400 * time.Millisecond)
		first.stop()
		first.start()
	}
	all.Sent = map[string]action{}
	for _, b := range pages {
		b.until("window.record")
		record := evaluate[pageRecord](b, "record")
		maps.Copy(all.Sent, record.Sent)
		all.Outcomes = append(all.Outcomes, record.Outcomes...)
	}
	return all
}

func TestRandomActionsEndAsIfDoneInTurn(t *testing.T) {
	t.Parallel()
	for seed := 1; seed <= 3; seed++ {
		t.Run(fmt.Sprint(seed), func(t *testing.T) { checkRandomActions(t, seed) })
	}
}

func checkRandomActions(t *testing.T, seed int) {
	work := newWorkFile(t)
	writeFile(t, work, `{"format": "curling-export", "version": 2,
		"pack": {"a": {"order": 1, "levels": []}, "b": {"order": 2, "levels": []}}}`)
	record := doRandomActions(t, work, seed)
	var file struct {
		Pack    map[string]struct{ Levels []level }
		Play    map[string]struct{ Best int }
		Actions []string
	}
	if err := json.Unmarshal([]byte(readFile(t, work)), &file); err != nil {
		t.Fatal(err)
	}

	m := model{packs: map[string][]level{"a": {}, "b": {}}, wins: map[string]int{}, deleted: map[string]deletion{}}
	taken := map[string]int{}
	unanswered := 0
	for _, id := range file.Actions {
		a := record.Sent[id]
		taken[a.Name]++
		if a.IsUnanswered {
			unanswered++
		}
		if err := m.do(a); err != nil {
			t.Fatal(err)
		}
	}
	// An action that the file took is acknowledged, unless the reply was lost or the server was killed before it.
	done := 0
	for _, outcome := range record.Outcomes {
		if times := taken[outcome.Name]; times > 1 || outcome.IsDone && times == 0 || outcome.IsGone && times > 0 {
			t.Errorf("%+v was taken %d times", outcome, times)
		}
		if outcome.IsDone {
			done++
		}
	}
	const mostKilledBeforeReplying = 4
	if done < 60 || len(file.Actions) > done+unanswered+mostKilledBeforeReplying {
		t.Errorf("the file took %d actions, and %d were acknowledged", len(file.Actions), done)
	}
	// The model has no level in two packs.
	for id, pack := range file.Pack {
		if !reflect.DeepEqual(pack.Levels, m.packs[id]) {
			t.Errorf("pack %s has\n%v, and should have\n%v", id, pack.Levels, m.packs[id])
		}
	}
	for board, best := range m.wins {
		if got := file.Play["won/"+board].Best; got != best {
			t.Errorf("the best win on %s is %d, and should be %d", board, got, best)
		}
	}
}
