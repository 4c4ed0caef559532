package site

import (
	"os"
	"path/filepath"
	"strings"

	"golang.org/x/mod/modfile"
)

// Module gives the folder and the path of the Go module that holds an absolute
// folder. Both are empty if none does.
func Module(dir string) (root, path string) {
	for {
		if text, err := os.ReadFile(filepath.Join(dir, "go.mod")); err == nil {
			return dir, modfile.ModulePath(text)
		}
		if dir == filepath.Dir(dir) {
			return "", ""
		}
		dir = filepath.Dir(dir)
	}
}

// onDisk undoes -trimpath, which puts a module's path in place of its folder, for
// the module that the program runs in.
func onDisk(file string) string {
	if filepath.IsAbs(file) {
		return file
	}
	dir, _ := os.Getwd()
	root, module := Module(dir)
	if rest, ok := strings.CutPrefix(file, module+"/"); ok && module != "" {
		return filepath.Join(root, rest)
	}
	return file
}
