package emit_test

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spagen/spu/emit"
)

// workspace enters a folder with a source, an old object, and links to the source and to itself.
func workspace(t *testing.T) {
	t.Chdir(t.TempDir())
	require.NoError(t, os.WriteFile("k.spa", []byte("source"), 0o666))
	require.NoError(t, os.WriteFile("k.o", []byte("old"), 0o666))
	require.NoError(t, os.Link("k.spa", "hard"))
	require.NoError(t, os.Symlink("k.spa", "soft"))
	require.NoError(t, os.Symlink(".", "here"))
}

func tree(t *testing.T) map[string]string {
	content := map[string]string{}
	require.NoError(t, filepath.WalkDir(".", func(path string, _ fs.DirEntry, err error) error {
		data, _ := os.ReadFile(path) // none in a folder
		content[filepath.ToSlash(path)] = string(data)
		return err
	}))
	return content
}

func files(paths ...string) (files []emit.File) {
	for _, path := range paths {
		files = append(files, emit.File{Path: path, Data: []byte("new")})
	}
	return files
}

func TestWriteLeavesOnlyItsFiles(t *testing.T) {
	workspace(t)
	want := tree(t)
	want["k.o"], want["spu"], want["spu/k.s"] = "new", "", "new"
	require.NoError(t, emit.Write(files("k.o", "spu/k.s", os.DevNull, os.DevNull), "k.spa"))
	assert.Equal(t, want, tree(t))
}

func TestWriteFollowsALink(t *testing.T) {
	workspace(t)
	require.NoError(t, os.Symlink("k.o", "link.o"))
	require.NoError(t, emit.Write(files("link.o")))
	assert.Equal(t, "new", tree(t)["k.o"])
}

func TestFailedWriteChangesNothing(t *testing.T) {
	for path, want := range map[string]string{
		"k.spa":                  "k.spa: error: the output would overwrite the input k.spa",
		"hard":                   "would overwrite the input",
		"soft":                   "would overwrite the input",
		"here/new/../k.spa":      "would overwrite the input",
		"./k.o":                  "two outputs would go to this file",
		"here/new/k.s":           "two outputs would go to this file",
		".":                      "it is a folder",
		"k.spa/k.h":              "k.spa/k.h: error: cannot write it: not a directory",
		"new":                    "new: error: cannot write it",
		strings.Repeat("n", 300): "cannot write it: file name too long",
	} {
		workspace(t)
		before := tree(t)
		assert.ErrorContains(t, emit.Write(files("k.o", "new/k.s", path), "k.spa"), want, path)
		assert.Equal(t, before, tree(t), path)
	}
}

func TestWriteAppendsToRedirectedStandardStreams(t *testing.T) {
	for _, stream := range []**os.File{&os.Stdout, &os.Stderr} {
		workspace(t)
		log, err := os.OpenFile("k.o", os.O_WRONLY|os.O_APPEND, 0)
		require.NoError(t, err)
		*stream, log = log, *stream
		err = emit.Write(files("k.o"))
		*stream, log = log, *stream
		require.NoError(t, errors.Join(err, log.Close()))
		assert.Equal(t, "oldnew", tree(t)["k.o"])
	}
}

func TestWriteFollowsADanglingLink(t *testing.T) {
	workspace(t)
	require.NoError(t, os.Mkdir("links", 0o777))
	require.NoError(t, os.Symlink("second", "links/first"))
	require.NoError(t, os.Symlink("../out/k.o", "links/second"))
	require.NoError(t, emit.Write(files("links/first")))
	assert.Equal(t, "new", tree(t)["out/k.o"])

	require.NoError(t, os.Symlink("cycle", "cycle"))
	assert.ErrorContains(t, emit.Write(files("cycle")), "too many levels of symbolic links")
}

func TestWriteGoesUpFromWhereALinkLeads(t *testing.T) {
	workspace(t)
	require.NoError(t, os.MkdirAll("deep/er", 0o777))
	require.NoError(t, os.Symlink("deep/er", "short"))
	require.NoError(t, emit.Write(files("short/../a.o")))
	root, err := os.Getwd()
	require.NoError(t, err)
	t.Chdir(filepath.Join(root, "short"))
	require.NoError(t, emit.Write(files("../b.o")))
	assert.FileExists(t, filepath.Join(root, "deep/a.o"))
	assert.FileExists(t, filepath.Join(root, "deep/b.o"))
}

func TestJobsMayWriteOneFileTogether(t *testing.T) {
	workspace(t)
	want := tree(t)
	want["k.o"] = "new"
	var jobs sync.WaitGroup
	for range 4 {
		jobs.Go(func() {
			for range 25 {
				assert.NoError(t, emit.Write(files("k.o")))
				data, err := os.ReadFile("k.o")
				assert.NoError(t, err)
				assert.Equal(t, "new", string(data))
			}
		})
	}
	jobs.Wait()
	assert.Equal(t, want, tree(t))
}

func TestABrokenPipeChangesNothing(t *testing.T) {
	workspace(t)
	before := tree(t)
	reader, writer, err := os.Pipe()
	require.NoError(t, err)
	require.NoError(t, reader.Close())
	defer writer.Close()
	err = emit.WriteAfter(func() error { _, err := writer.WriteString("summary"); return err }, files("k.o", "new/k.s"))
	assert.ErrorContains(t, err, "broken pipe")
	assert.Equal(t, before, tree(t))
}

func TestAnInterruptChangesNothing(t *testing.T) {
	workspace(t)
	before := tree(t)
	self, err := os.FindProcess(os.Getpid())
	require.NoError(t, err)
	stuck := func() error {
		assert.NoError(t, self.Signal(syscall.SIGTERM))
		<-t.Context().Done()
		return nil
	}
	assert.ErrorContains(t, emit.WriteAfter(stuck, files("k.o", "new/k.s")), "no file is written")
	assert.Equal(t, before, tree(t))
}
