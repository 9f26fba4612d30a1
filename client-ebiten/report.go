package main

import (
	"errors"
	"os"
	"path/filepath"
	"time"

	"outbound/client-ebiten/store"
	"outbound/core/content/text"
)

var (
	logWritten    = text.Phrase{Ko: "오류 기록:\n{0}", En: "The log is at:\n{0}"}
	logNotWritten = text.Phrase{Ko: "오류 기록을 남기지 못했다:\n{0}", En: "The log could not be written:\n{0}"}
)

// report writes a failure's log, and tells the player.
func report(f failure) {
	log := f.log
	if earlier := os.Getenv(earlierFailure); earlier != "" {
		log += "\nThe game had restarted after this:\n" + earlier
	}
	home := store.Home()
	path := filepath.Join(home, "crash-"+store.Stamp(time.Now())+".log")
	where := logWritten
	if errors.Join(os.MkdirAll(home, 0o755), os.WriteFile(path, []byte(log), 0o644)) != nil {
		where = logNotWritten
	}
	language := playersLanguage(home)
	showMessage(language.Say(f.message()) + "\n\n" + language.Say(where, path))
}

func playersLanguage(home string) text.Language {
	saved := store.Peek(home)
	// Someone who has yet to play may never have seen the choice of language.
	if len(saved.Records) == 0 && !systemIsKorean() {
		return text.English
	}
	return saved.Language
}
