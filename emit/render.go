package emit

import (
	"github.com/spagen/spu/emit/report"
	"github.com/spagen/spu/pipeline/mach"
)

// Paths names the files to make. An empty path means that one is not wanted.
type Paths struct {
	Object     string
	Assembly   string
	Executable string
	LDScript   string // for overlays
	CHeader    string
	Report     string // the HTML page
	JSON       string // the report's data
}

// File is an output that has yet to be written.
type File struct {
	Path string
	Data []byte
}

// Render makes the content of each file that paths names, for [Write].
func Render(m *mach.Module, paths Paths, o Options) ([]File, error) {
	outputs := []struct {
		path   string
		render func(*mach.Module, Options) ([]byte, error)
	}{
		{paths.Object, Object},
		{paths.Assembly, Assembly},
		{paths.Executable, Executable},
		{paths.LDScript, LDScript},
		{paths.CHeader, CHeader},
		{paths.Report, func(m *mach.Module, o Options) ([]byte, error) { return report.HTML(m, o.Source), nil }},
		{paths.JSON, func(m *mach.Module, _ Options) ([]byte, error) { return report.JSON(m) }},
	}
	var files []File
	for _, out := range outputs {
		if out.path == "" {
			continue
		}
		data, err := out.render(m, o)
		if err != nil {
			return nil, err
		}
		files = append(files, File{out.path, data})
	}
	return files, nil
}
