package measure

import (
	_ "embed"
	"fmt"
	"html/template"
	"io"
	"os"
	"strconv"
	"strings"
)

//go:embed page.html
var pageText string

// Limits on what a page shows. Rows past the limit are added up in one.
const (
	maxRows        = 100 // of one parent
	maxSourceBytes = 16 << 20
)

type page struct {
	Title       string
	Total       Cycles
	Uses        []Use // that occurred
	Work, Lanes []band
	Tables      []table
	Branches    []*Branch
}

type table struct {
	ID, Title, Note string
	Rows            []line
}

// A line is a Row as drawn. The lines that are Own add up to the run.
type line struct {
	*Row
	Depth int
	Own   bool
}

// WriteHTML writes a page that needs no other file. It quotes the source lines that it
// finds under the names that the object has for them, from the working directory.
func (r *Run) WriteHTML(w io.Writer) error {
	p := page{Title: "nothing", Total: r.Total(), Branches: r.Branches()}
	if len(r.samples) > 0 {
		frames := r.samples[0].frames
		p.Title = frames[len(frames)-1].Function
	}
	for use := range numUses {
		if p.Total[use] > 0 {
			p.Uses = append(p.Uses, use)
		}
	}
	p.Work, p.Lanes = r.timeline.bands(p.Total), lanes(r.transfers, p.Total.Total())
	p.Tables = []table{
		{"loops", "Functions and loops", "A function's cycles leave out what it calls. A loop's take in its prolog and epilog.", flatten(r.Functions(), 0)},
		{"calls", "Calls", "With macros and Go helpers, each under the line that called it.", flatten(r.Calls(), 0)},
		{"lines", "Source lines", "A wait goes to the instruction that waits, and a pair's cycle to its first.", flatten(r.Lines(), 0)},
	}
	t, err := template.New("page").Funcs(template.FuncMap{
		"grouped": grouped,
		"quote":   sources{}.line,
		"percent": func(n uint64) string { return fmt.Sprintf("%.1f", 100*float64(n)/float64(max(p.Total.Total(), 1))) },
	}).Parse(pageText)
	if err != nil {
		return err
	}
	return t.Execute(w, p)
}

func flatten(rows []*Row, depth int) (lines []line) {
	for _, row := range rows[:min(len(rows), maxRows)] {
		lines = append(append(lines, line{row, depth, len(row.Parts) == 0}), flatten(row.Parts, depth+1)...)
		rest := &Row{Name: "the rest of " + row.Name, Cycles: row.Cycles}
		for _, part := range row.Parts {
			for use, n := range part.Cycles {
				rest.Cycles[use] -= n
			}
		}
		if len(row.Parts) > 0 && rest.Cycles.Total() > 0 {
			lines = append(lines, line{rest, depth + 1, true})
		}
	}
	if len(rows) > maxRows {
		others := &Row{Name: fmt.Sprint(len(rows)-maxRows, " more")}
		for _, row := range rows[maxRows:] {
			others.Cycles.add(row.Cycles)
		}
		lines = append(lines, line{others, depth, true})
	}
	return lines
}

// grouped writes a number with commas.
func grouped(n uint64) string {
	if n < 1000 {
		return strconv.FormatUint(n, 10)
	}
	return fmt.Sprintf("%s,%03d", grouped(n/1000), n%1000)
}

// sources holds the lines of the files that have been read.
type sources map[string][]string

func (s sources) line(file string, number int) string {
	lines, known := s[file]
	if !known {
		if info, err := os.Stat(file); err == nil && info.Mode().IsRegular() && info.Size() <= maxSourceBytes {
			text, _ := os.ReadFile(file) // the page does without what cannot be read
			lines = strings.Split(strings.TrimPrefix(string(text), "\ufeff"), "\n")
		}
		s[file] = lines
	}
	if number < 1 || number > len(lines) {
		return ""
	}
	return strings.ToValidUTF8(strings.Join(strings.Fields(lines[number-1]), " "), "\ufffd")
}
