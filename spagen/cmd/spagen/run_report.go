package main

import (
	"encoding/binary"
	"encoding/json"
	"fmt"
	"io"
	"strings"
	"text/tabwriter"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/sim"
)

type runReport struct {
	Result       string      `json:"result"`
	Cycles       uint64      `json:"cycles"`
	Instructions uint64      `json:"instructions"`
	Stalls       stallCounts `json:"stalls"`
	ExitStatus   *uint32     `json:"exit_status,omitempty"`
	Output       string      `json:"output,omitempty"`
	received
	Dumps   []dump       `json:"dumps,omitempty"`
	Profile []profileRow `json:"profile,omitempty"`
}

type dump struct {
	Address uint32 `json:"address"`
	Hex     string `json:"hex"`
}

type profileRow struct {
	Address     uint32      `json:"address"`
	Instruction string      `json:"instruction"`
	Source      string      `json:"source"`
	Calls       []string    `json:"calls,omitempty"` // of macros and Go helpers, the innermost first
	Count       uint64      `json:"count"`
	Cycles      uint64      `json:"cycles"`
	Stalls      stallCounts `json:"stalls"`
}

type stallCounts sim.Stalls

func (s stallCounts) MarshalJSON() ([]byte, error) {
	byCause := map[string]uint64{}
	for cause, n := range s {
		if n != 0 {
			byCause[sim.Stall(cause).String()] = n
		}
	}
	return json.Marshal(byCause)
}

func profile(m *sim.Machine) (rows []profileRow) {
	for _, cost := range m.Profile() {
		inst, _ := isa.Decode(binary.BigEndian.Uint32(m.Read(cost.PC, 4)))
		var calls []string
		frames := m.Frames(cost.PC)
		for i, from := range frames[1:] {
			calls = append(calls, fmt.Sprintf("%s from %s:%d", frames[i].Function, from.File, from.Line))
		}
		rows = append(rows, profileRow{cost.PC, inst.String(), cost.String(), calls, cost.Count, cost.Cycles, stallCounts(cost.Stalls)})
	}
	return rows
}

func (r *runReport) writeJSON(w io.Writer) error { return json.NewEncoder(w).Encode(r) }

func (r *runReport) writeText(w io.Writer) error {
	var text strings.Builder
	if r.Profile != nil {
		text.WriteString("address\tcount\tcycles\tinstruction\tsource\tstalls\n")
		for _, row := range r.Profile {
			source := strings.Join(append([]string{row.Source}, row.Calls...), ", in ")
			fmt.Fprintf(&text, "%05x\t%d\t%d\t%s\t%s\t%v\n", row.Address, row.Count, row.Cycles, row.Instruction, source, sim.Stalls(row.Stalls))
		}
		text.WriteString("\n")
	}
	fmt.Fprintf(&text, "result\t%s\ncycles\t%d\ninstructions\t%d\n", r.Result, r.Cycles, r.Instructions)
	if stalls := sim.Stalls(r.Stalls); stalls.Total() > 0 {
		fmt.Fprintf(&text, "stalls\t%v\n", stalls)
	}
	if r.ExitStatus != nil {
		fmt.Fprintf(&text, "exit status\t%d\n", *r.ExitStatus)
	}
	r.received.writeText(&text)
	for _, d := range r.Dumps {
		d.writeText(&text)
	}
	return writeColumns(w, text.String())
}

func writeColumns(w io.Writer, text string) error {
	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	if _, err := io.WriteString(table, text); err != nil {
		return err
	}
	return table.Flush()
}

// writeText writes four words a line.
func (d dump) writeText(text *strings.Builder) {
	const wordDigits, lineDigits = 8, 32
	for i := 0; i < len(d.Hex); i += wordDigits {
		if i%lineDigits == 0 {
			fmt.Fprintf(text, "\n%05x:", int(d.Address)+i/2)
		}
		text.WriteString(" " + d.Hex[i:min(i+wordDigits, len(d.Hex))])
	}
	text.WriteString("\n")
}
