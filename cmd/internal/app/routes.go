package app

import (
	"net/http"
	"strings"

	"github.com/pnpress/pnpress/cmd/internal/page"
	"github.com/pnpress/pnpress/cmd/internal/plan"
)

// A handler returns an answer to be sent as JSON, or nil if it has written its own.
type handler func(c *call) (any, error)

// table has every route, beneath the secret. {id} is a game's, which the handler finds in its call.
// Only a GET is answered without proof of the page's origin, so it must change nothing.
var table = map[string]handler{
	"GET /present":            present,
	"POST /quit":              quit,
	"GET /games/{id}/":        follow,
	"GET /games/{id}/about":   about,
	"POST /games/{id}/edit":   edit,
	"POST /games/{id}/upload": upload,
	"POST /games/{id}/undo":   undo,
	"POST /games/{id}/redo":   redo,

	// Home
	"GET /home":                home,
	"GET /games/{id}/hand":     gameHand,
	"GET /designs/{name}/hand": designHand,
	"POST /new":                startGame,
	"POST /spreadsheet/try":    trySpreadsheet,
	"POST /spreadsheet/bring":  bringSpreadsheet,
	"POST /folder":             showFolder,
	"POST /games/{id}/mine":    makeMine,

	// Cards
	"GET /games/{id}/cards":  listCards,
	"GET /games/{id}/card":   showCard,
	"POST /games/{id}/card":  changeCard,
	"GET /icons":             searchIcons,
	"GET /icons/{name}":      drawIcon,
	"GET /games/{id}/photos": showPhoto,

	// Design, rules and source
	"GET /games/{id}/regions":    regions,
	"GET /games/{id}/design":     showDesign,
	"GET /games/{id}/design/box": showBox,
	"GET /games/{id}/rules":      showRules,
	"POST /games/{id}/rules":     changeRules,
	"GET /games/{id}/source":     showSource,
	"POST /games/{id}/source":    changeSource,

	// Translate
	"GET /games/{id}/translations":                   listTranslations,
	"GET /games/{id}/translations/{language}":        showTranslation,
	"POST /games/{id}/translations/{language}":       startTranslation,
	"POST /games/{id}/translations/{language}/entry": translateEntry,
	"GET /games/{id}/translations/{language}/sheet":  sendWorksheet,
	"POST /games/{id}/translations/{language}/sheet": takeWorksheet,

	// Print
	"GET /games/{id}/print":          offerPrint,
	"POST /games/{id}/print/plan":    planPrint,
	"POST /games/{id}/print/file":    downloadPrint,
	"POST /games/{id}/print/record":  recordPrint,
	"POST /printer/remember":         rememberPrinter,
	"POST /printer/calibration/plan": planCalibration,
	"POST /printer/calibration/file": downloadCalibration,
}

func (s *Server) routes() http.Handler {
	mux := http.NewServeMux()
	mux.Handle("GET /", page.Handler("app"))
	for pattern, handle := range table {
		mux.HandleFunc(pattern, func(w http.ResponseWriter, r *http.Request) {
			c := &call{w: w, r: r, server: s}
			var answer any
			err := plan.Recovering(func() (err error) {
				if strings.Contains(pattern, "/games/{id}/") {
					if c.game = s.games.find(r.PathValue("id")); c.game == nil {
						return notFound("there is no such game")
					}
				}
				answer, err = handle(c)
				return err
			})
			if err != nil {
				sendError(w, err)
			} else if answer != nil {
				sendJSON(w, http.StatusOK, answer)
			}
		})
	}
	return mux
}
