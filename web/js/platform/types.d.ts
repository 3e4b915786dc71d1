// Written by `make declarations` from the Python types of the same names.

export interface Messages {
  /** The list as the text of a link, which is also how a set-up keeps it. */
  "class_lists.pack": {
    args: {
      title: string;
      glosses: Record<string, string>;
    };
    answer: string;
  };
  /** A list or a passage. */
  "class_lists.read": {
    args: {
      lang: string;
      text: string;
      choices: LayoutChoices;
    };
    answer: ReadList;
  };
  /** The text of a file, given in Base64. `subject` starts a refusal. */
  "class_lists.text_of": {
    args: {
      data: string;
      subject: string;
    };
    answer: string;
  };
  /** The list that `pack` was given. */
  "class_lists.unpack": {
    args: {
      lang: string;
      packed: string;
    };
    answer: WeekList;
  };
  /** Players who may be one student. */
  "class_players.doubles": {
    args: {
      entrants: Entrant[];
    };
    answer: Double[];
  };
  /** Count the lists of the first player of each pair for the second. */
  "class_players.merge": {
    args: {
      rounds: Round[];
      pairs: string[][];
    };
    answer: Round[];
  };
  /** Give a player another name in every round. */
  "class_players.rename": {
    args: {
      rounds: Round[];
      name: string;
      new: string;
    };
    answer: Renamed;
  };
  /** Rename the teams of a round, and add to them. */
  "class_players.set_teams": {
    args: {
      rounds: Round[];
      at: number;
      names: string[];
    };
    answer: Round[];
  };
  /** Make a new player of the list at `place` among a player's own. */
  "class_players.split": {
    args: {
      rounds: Round[];
      name: string;
      place: number;
    };
    answer: Renamed;
  };
  /** Refuse rules that cannot be played. */
  "classroom.check_rules": {
    args: {
      lang: string;
      rules: Record<string, string>;
    };
    answer: null;
  };
  /** Take in every code in a text. */
  "classroom.collect": {
    args: {
      lang: string;
      round: Round;
      kept: Decisions;
      text: string;
      history: History;
    };
    answer: Collected;
  };
  /** A new round, on `board` unless that is empty. `played` has the listed lemmas of each. */
  "classroom.deal": {
    args: {
      lang: string;
      rules: Record<string, string>;
      terms: RoundTerms;
      vocabulary: Record<string, string>;
      dice: string[][];
      seed: number;
      played: string[][];
      board: string;
    };
    answer: Round;
  };
  /** The tournament in a file, given in Base64. `subject` starts a refusal. */
  "classroom.open_file": {
    args: {
      data: string;
      subject: string;
    };
    answer: TournamentFile;
  };
  /** Each player's words with their fates, and each spelling with everyone who entered it. */
  "classroom.results": {
    args: {
      round: Round;
    };
    answer: RoundReport;
  };
  /** What to show the class after a round. */
  "classroom.reveal": {
    args: {
      lang: string;
      round: Round;
      kept: Decisions;
    };
    answer: Reveal;
  };
  /** The comments and headings of a list from paper, which are not read as words. */
  "classroom.skipped": {
    args: {
      text: string;
    };
    answer: string[];
  };
  /** The standings, or every word entered, as CSV. */
  "classroom.spreadsheet": {
    args: {
      rounds: Round[];
      words: boolean;
      separator: string;
    };
    answer: string;
  };
  /** Who leads after these rounds. */
  "classroom.standings": {
    args: {
      rounds: Round[];
    };
    answer: Standings;
  };
  /** The lessons and all the words of each board. An empty one is dealt. */
  "classroom.worksheets": {
    args: {
      lang: string;
      rules: Record<string, string>;
      vocabulary: Record<string, string>;
      kept: Decisions;
      dice: string[][];
      seed: number;
      boards: string[];
    };
    answer: Worksheet[];
  };
  /** Add a list from paper, or correct the one at `place`. Without `text` it keeps its words. */
  "classroom.write_sheet": {
    args: {
      lang: string;
      round: Round;
      kept: Decisions;
      place: number | null;
      name: string;
      team: string;
      text: string | null;
    };
    answer: Round;
  };
  /** Count an attempt towards the streak. It may be sent any number of times. */
  "dailies.play": {
    args: {
      lang: string;
      parts: string[];
      now: Now;
      attempt: DailyAttempt;
    };
    answer: DailyOutcome;
  };
  /** The days in a row whose board was played. */
  "dailies.streak": {
    args: {
      lang: string;
      parts: string[];
      now: Now;
    };
    answer: DailyStreak;
  };
  /** A board and its clues. There are no clues if nothing that is due fits a board. */
  "drill.deal": {
    args: {
      lang: string;
      parts: string[];
      now: Now;
      new_a_day: number;
      focus: string;
      dice: string[][];
      seed: number;
      parses: boolean;
    };
    answer: DrillBoard;
  };
  /** The next hand: of every word that is due, or of those that no board can hold. */
  "drill.flash_cards": {
    args: {
      lang: string;
      parts: string[];
      now: Now;
      new_a_day: number;
      focus: string;
      direction: "word" | "meaning" | "both";
      every_word: boolean;
    };
    answer: FlashCard[];
  };
  /** Settle every clue that is still open. */
  "drill.give_up": {
    args: {
      now: Now;
      clues: Clue[];
    };
    answer: Move;
  };
  /** Credit a word to the clue that it answers. */
  "drill.guess": {
    args: {
      lang: string;
      now: Now;
      faces: string[];
      clues: Clue[];
      word: string;
    };
    answer: Move;
  };
  /** Help with one clue. The deck keeps the hint, since the board may never be finished. */
  "drill.hint": {
    args: {
      lang: string;
      parts: string[];
      now: Now;
      clues: Clue[];
      index: number;
    };
    answer: Move;
  };
  /** What is due. `focus` names the one list to keep to, if any. */
  "drill.overview": {
    args: {
      lang: string;
      parts: string[];
      now: Now;
      new_a_day: number;
      focus: string;
    };
    answer: Overview;
  };
  /** Undo the move that made this change by showing answers. Having seen them is a hint. */
  "drill.reopen": {
    args: {
      lang: string;
      parts: string[];
      now: Now;
      clues: Clue[];
      change: string;
    };
    answer: Move;
  };
  /** The clues of a board put aside, less the open ones that are no longer worth asking. */
  "drill.resume": {
    args: {
      lang: string;
      parts: string[];
      now: Now;
      clues: Clue[];
    };
    answer: Clue[];
  };
  /** Record how a flash card went. */
  "drill.review": {
    args: {
      now: Now;
      lemma: string;
      grade: Grade;
    };
    answer: DeckChange;
  };
  /** Take back the review that made this change. */
  "drill.undo": {
    args: {
      change: string;
    };
    answer: DeckChange;
  };
  /** Take in words found, however rare. */
  "drill_deck.add": {
    args: {
      found: string[];
    };
    answer: DeckChange;
  };
  /** The deck as a file for Anki. */
  "drill_deck.anki": {
    args: {
      lang: string;
      parts: string[];
      now: Now;
    };
    answer: AnkiFile;
  };
  /** Take in a word as soon as it is hinted at, since its round may never be finished. */
  "drill_deck.call_up": {
    args: {
      lang: string;
      parts: string[];
      now: Now;
      lemma: string;
    };
    answer: DeckChange;
  };
  /** Star, remove or reinstate a word. */
  "drill_deck.choose": {
    args: {
      lang: string;
      parts: string[];
      now: Now;
      lemma: string;
      choice: "" | "starred" | "kept" | "removed";
    };
    answer: DeckChange;
  };
  /** For each part, why it cannot be read, if it cannot. */
  "drill_deck.faults": {
    args: {
      parts: string[];
    };
    answer: string[];
  };
  /** Take up the list that an instructor's link carries. */
  "drill_deck.follow_link": {
    args: {
      lang: string;
      parts: string[];
      now: Now;
      text: string;
    };
    answer: LinkedList;
  };
  /** Take in the lemmas of a finished round. */
  "drill_deck.harvest": {
    args: {
      lang: string;
      parts: string[];
      now: Now;
      found: string[];
      missed: string[];
      hinted: string[];
      offered: string[] | null | undefined;
    };
    answer: Harvest;
  };
  /** One part in place of many. */
  "drill_deck.join": {
    args: {
      parts: string[];
    };
    answer: string;
  };
  /** What the learner would recognise in a text. */
  "drill_deck.knowledge": {
    args: {
      lang: string;
      parts: string[];
      now: Now;
    };
    answer: Knowledge;
  };
  /** The rare words found that are not in the deck. */
  "drill_deck.lucky": {
    args: {
      lang: string;
      parts: string[];
      now: Now;
      found: string[];
    };
    answer: Lemma[];
  };
  /** The figures for the charts, and a row for each word. */
  "drill_deck.progress": {
    args: {
      lang: string;
      parts: string[];
      now: Now;
    };
    answer: DeckProgress;
  };
  /** The ids of the deck's words that fit a query. */
  "drill_deck.search": {
    args: {
      lang: string;
      parts: string[];
      now: Now;
      query: string;
    };
    answer: string[];
  };
  /** Take up a starter deck or, with no lemmas, put any list down. */
  "drill_deck.set_list": {
    args: {
      lang: string;
      parts: string[];
      now: Now;
      name: string;
      title: string;
      lemmas: string[];
    };
    answer: ListChange;
  };
  /** The ids of the starred lemmas. */
  "drill_deck.starred": {
    args: {
      lang: string;
      parts: string[];
      now: Now;
    };
    answer: string[];
  };
  /** A backup of the parts of each language, each record of options, and the notebook. */
  "drill_keeping.back_up": {
    args: {
      stored: Record<string, string[]>;
      options: Record<string, string>;
      notes: string[];
      now: Now;
    };
    answer: BackupFile;
  };
  /** Move back the reviews that are dated after today. */
  "drill_keeping.redate": {
    args: {
      parts: string[];
      now: Now;
    };
    answer: DeckChange;
  };
  /** What a backup, given in Base64, brings to the stored decks and notebook. */
  "drill_keeping.restore": {
    args: {
      stored: Record<string, string[]>;
      notes: string[];
      file: string;
      now: Now;
    };
    answer: Restored;
  };
  /** `backed_up` is the time of the last backup, or 0. */
  "drill_keeping.risks": {
    args: {
      parts: string[];
      now: Now;
      backed_up: number;
    };
    answer: Risks;
  };
  /** A board rich in their words, and the change that gives those on it their sentences. */
  "exercises.board": {
    args: {
      lang: string;
      parts: string[];
      now: Now;
      excerpt: Excerpt;
      dice: string[][];
      seed: number;
    };
    answer: PassageBoard;
  };
  /** Judge an answer and record its review. An empty one gives up. */
  "exercises.fill": {
    args: {
      lang: string;
      now: Now;
      gap: Gap;
      typed: string;
      hinted: boolean;
    };
    answer: FilledGap;
  };
  /** A hand of gaps in their sentences. */
  "exercises.gaps": {
    args: {
      lang: string;
      parts: string[];
      now: Now;
      excerpt: Excerpt;
      seed: number;
    };
    answer: Gaps;
  };
  /** The glossary of a handout. */
  "exercises.glossary": {
    args: {
      lang: string;
      excerpt: Excerpt;
      omission: Omission;
      corrected: number[];
      glossed: number[];
    };
    answer: HandoutGlossary;
  };
  /** The words of some lines, and the change that would make them a list of the deck. */
  "exercises.learn": {
    args: {
      lang: string;
      parts: string[];
      now: Now;
      excerpt: Excerpt;
    };
    answer: PassageList;
  };
  /** The words that the learner knows, and the deck's lists other than starter decks. */
  "exercises.lists": {
    args: {
      lang: string;
      parts: string[];
      now: Now;
    };
    answer: NamedList[];
  };
  /** A glossary as CSV. */
  "exercises.spreadsheet": {
    args: {
      entries: GlossaryEntry[];
      separator: string;
    };
    answer: string;
  };
  /** Star the word at a place, with its sentence. */
  "exercises.star": {
    args: {
      lang: string;
      parts: string[];
      now: Now;
      excerpt: Excerpt;
      lemma: string;
      at: number;
    };
    answer: DeckChange;
  };
  /** The code that hands in a student's words. */
  "hand_in.code": {
    args: {
      lang: string;
      board: string;
      hand_in: HandIn;
    };
    answer: string;
  };
  /** Rows of ones and zeros. Nothing if the text is too long. */
  "hand_in.qr": {
    args: {
      text: string;
    };
    answer: string[] | null;
  };
  /** Record a step or its item as done. The step `end` finishes the unit in any case. */
  "lessons.complete": {
    args: {
      lang: string;
      parts: string[];
      now: Now;
      outline: UnitOutline;
      step: "notes" | "letters" | "words" | "board" | "forms" | "sentences" | "end";
      item: number;
    };
    answer: DeckChange;
  };
  /** A unit's boards as they stand. `letters` are all those of a strange script taught so far. */
  "lessons.deal": {
    args: {
      lang: string;
      parts: string[];
      now: Now;
      outline: UnitOutline;
      words: UnitWord[];
      dice: string[][];
      letters: string;
      afresh: boolean;
    };
    answer: DealtRound;
  };
  /** Have the drill ask for the words just practised by the meanings that the course gave. */
  "lessons.list_words": {
    args: {
      lang: string;
      parts: string[];
      now: Now;
      course: string;
      title: string;
      words: UnitWord[];
    };
    answer: DeckChange;
  };
  /** Count a look at the unit's words as a hint at each open clue. */
  "lessons.look_up": {
    args: {
      lang: string;
      parts: string[];
      now: Now;
      clues: Clue[];
    };
    answer: Move;
  };
  /** Remember where the learner is. */
  "lessons.move": {
    args: {
      lang: string;
      parts: string[];
      now: Now;
      outline: UnitOutline;
      place: string;
    };
    answer: DeckChange;
  };
  /** The translations to choose from, each marked right or wrong. */
  "lessons.offers": {
    args: {
      sentence: Example;
      others: Example[];
    };
    answer: TranslationOffer[];
  };
  /** What has been done in one unit. */
  "lessons.outcome": {
    args: {
      lang: string;
      parts: string[];
      now: Now;
      outline: UnitOutline;
    };
    answer: UnitOutcome;
  };
  /** The state of each unit, and what to do next. */
  "lessons.way": {
    args: {
      lang: string;
      parts: string[];
      now: Now;
      course: string;
      units: string[];
    };
    answer: CourseWay;
  };
  /** Mark the first question of the queue. Nothing is `typed` by a learner who does not know. */
  "letters.answer": {
    args: {
      lang: string;
      parts: string[];
      now: Now;
      queue: LetterQuestion[];
      typed: string | null;
    };
    answer: LetterMove;
  };
  /** A round of what is due, of that and the next few letters, or of the `letters` named. */
  "letters.deal": {
    args: {
      lang: string;
      parts: string[];
      now: Now;
      scope: "review" | "onward" | "practice";
      letters: string;
      other_shapes: boolean;
      seed: number;
    };
    answer: LetterRound;
  };
  /** How far the learner is with each letter. */
  "letters.standings": {
    args: {
      lang: string;
      parts: string[];
      now: Now;
    };
    answer: LetterStanding[];
  };
  /** What corrections, oldest first, make of a passage. */
  "notebook.amend": {
    args: {
      lang: string;
      passage: Passage;
      corrections: Correction[];
    };
    answer: Amended;
  };
  /** Every word of a reader's own text, explained. */
  "notebook.analyse": {
    args: {
      lang: string;
      text: OwnText;
      tell_verse: boolean;
    };
    answer: Passage;
  };
  /** Each correction as it stands after an edit. */
  "notebook.carry_over": {
    args: {
      lang: string;
      old: Passage;
      new: Passage;
      corrections: Correction[];
    };
    answer: Correction[];
  };
  /** What a reader says of the word at a place, as corrections. */
  "notebook.correct": {
    args: {
      lang: string;
      passage: Passage;
      at: number;
      choice: ChosenReading;
      held: Correction[];
    };
    answer: Correction[];
  };
  /** What a search finds, each as a reading of the word. */
  "notebook.lemmas": {
    args: {
      lang: string;
      query: string;
      word: string;
    };
    answer: Meaning[];
  };
  /** The text of a file, given in Base64. `subject` starts a refusal. */
  "notebook.open_file": {
    args: {
      data: string;
      subject: string;
    };
    answer: string;
  };
  /** All that the forms of a lemma have. */
  "notebook.parses": {
    args: {
      lang: string;
      lemma: string;
    };
    answer: string[];
  };
  /** What `share` was given. */
  "notebook.receive": {
    args: {
      packed: string;
    };
    answer: Shared;
  };
  /** The text of a link. It is empty for lines of the library that have no corrections. */
  "notebook.share": {
    args: {
      lang: string;
      excerpt: Excerpt;
      text: OwnText | null;
      corrections: Correction[];
    };
    answer: string;
  };
  /** The places of the corrections that new ones replace. */
  "notebook.superseded": {
    args: {
      lang: string;
      passage: Passage;
      held: Correction[];
      made: Correction[];
    };
    answer: number[];
  };
  /** A board that is not dull and, given the letters' frequencies, bonus tiles for it. */
  "play.deal": {
    args: {
      lang: string;
      rules: Record<string, string>;
      level: string;
      dice: string[][];
      seed: number;
      frequencies: Record<string, number> | null | undefined;
    };
    answer: DealtBoard;
  };
  /** The next hint, given the steps that each group has had. Nothing if none is left. */
  "play.hint": {
    args: {
      lang: string;
      board: string;
      rules: Record<string, string>;
      level: string;
      found: Record<string, string>;
      given: Record<string, number>;
    };
    answer: Hint | null;
  };
  /** The verdicts of a round, with those on some more words added. */
  "play.judge": {
    args: {
      lang: string;
      board: string;
      rules: Record<string, string>;
      level: string;
      earlier: JudgedWord[];
      words: string[];
    };
    answer: JudgedWord[];
  };
  /** What was found and what was missed. */
  "play.review": {
    args: {
      lang: string;
      board: string;
      rules: Record<string, string>;
      level: string;
      found: Record<string, string>;
    };
    answer: RoundReview;
  };
  /** How much there is to find. */
  "play.survey": {
    args: {
      lang: string;
      board: string;
      rules: Record<string, string>;
      level: string;
    };
    answer: Amount;
  };
  /** What the player has, and what there is. */
  "play.totals": {
    args: {
      verdicts: JudgedWord[];
      survey: Amount;
    };
    answer: Totals;
  };
  /** The missed words to show first. Those that the learner knows, or removed, make way. */
  "play_deck.worth_learning": {
    args: {
      lang: string;
      parts: string[];
      now: Now;
      board: string;
      rules: Record<string, string>;
      level: string;
      found: Record<string, string>;
      hinted: string[];
    };
    answer: FoundWord[];
  };
  /** A board with the forms of one paradigm. */
  "practice.board": {
    args: {
      lang: string;
      parts: string[];
      now: Now;
      paradigm: string;
      dice: string[][];
      seed: number;
    };
    answer: CellBoard;
  };
  /** The named sets, and how the learner stands with each. */
  "practice.catalogue": {
    args: {
      lang: string;
      parts: string[];
      now: Now;
    };
    answer: SetCatalogue;
  };
  /** A round on one paradigm. */
  "practice.deal": {
    args: {
      lang: string;
      parts: string[];
      now: Now;
      paradigm: string;
      exercise: "mixed" | "table" | "give" | "parse" | "lesson";
      seed: number;
    };
    answer: RoundStep[];
  };
  /** Mark typed forms. `misses` is of the last tally. `other_dialects` may be fetched. */
  "practice.give": {
    args: {
      lang: string;
      parts: string[];
      now: Now;
      mode: string;
      forms: TypedForm[];
      misses: Record<string, number>;
      copied: boolean;
      other_dialects: boolean;
    };
    answer: MarkedForms;
  };
  /** Settle every clue that is still open. */
  "practice.give_up": {
    args: {
      lang: string;
      parts: string[];
      now: Now;
      clues: Clue[];
    };
    answer: Move;
  };
  /** Credit a form to the clue that it answers. */
  "practice.guess": {
    args: {
      lang: string;
      parts: string[];
      now: Now;
      mode: string;
      faces: string[];
      clues: Clue[];
      word: string;
    };
    answer: Move;
  };
  /** Help with one clue. */
  "practice.hint": {
    args: {
      lang: string;
      parts: string[];
      now: Now;
      clues: Clue[];
      index: number;
    };
    answer: Move;
  };
  /** Mark the terms chosen for the form in a phrase. Without a list, the learner gives up. */
  "practice.parse": {
    args: {
      lang: string;
      parts: string[];
      now: Now;
      mode: string;
      card: string;
      lemma: string;
      met: string[];
      phrase: WordPhrase;
      menu: ParseMenu;
      terms: string[] | null;
      misses: Record<string, number>;
    };
    answer: MarkedParse;
  };
  /** Undo the move that made this change by showing answers. Having seen them is a hint. */
  "practice.reopen": {
    args: {
      lang: string;
      clues: Clue[];
      change: string;
    };
    answer: Move;
  };
  /** A round on the cells that are due. */
  "practice.review": {
    args: {
      lang: string;
      parts: string[];
      now: Now;
      seed: number;
    };
    answer: RoundStep[];
  };
  /** The tables of `NAME`, or of `NAME: PATTERN, PATTERN`. */
  "practice.show": {
    args: {
      lang: string;
      parts: string[];
      now: Now;
      paradigm: string;
      is_lesson: boolean;
    };
    answer: ShownParadigm;
  };
  /** How well each word was transliterated. */
  "stones.mark": {
    args: {
      lang: string;
      attempts: Attempt[];
    };
    answer: Marking[];
  };
  /** Check a board and rules as a link or a person gives them. */
  "words.board": {
    args: {
      lang: string;
      board: string;
      rules: Record<string, string> | null | undefined;
    };
    answer: BoardReport;
  };
  /** A word's verdict and all its readings. */
  "words.describe": {
    args: {
      lang: string;
      word: string;
      rules: Record<string, string> | null | undefined;
    };
    answer: WordDescription;
  };
  /** The key of each text. */
  "words.fold": {
    args: {
      lang: string;
      texts: string[];
    };
    answer: string[];
  };
  /** What a spelling that the lexicon lacks may be. */
  "words.guess": {
    args: {
      lang: string;
      query: string;
    };
    answer: GuessHit[];
  };
  /** A board as a person types it, and what was not taken literally. */
  "words.read_board": {
    args: {
      lang: string;
      text: string;
    };
    answer: ReadBoard;
  };
  /** Whether one of the language's sets of dice could have rolled a board, as a sentence. */
  "words.roll": {
    args: {
      lang: string;
      board: string;
      dice: string[][][];
    };
    answer: string;
  };
  /** The lemmas that a spelling or an English gloss leads to. A mode may add its own forms. */
  "words.search": {
    args: {
      lang: string;
      query: string;
      rules: Record<string, string> | null | undefined;
    };
    answer: SearchResult;
  };
  /** Every spelling on a board. */
  "words.solve": {
    args: {
      lang: string;
      board: string;
      rules: Record<string, string> | null | undefined;
    };
    answer: SolvedBoard;
  };
  /** The fate of each of a player's words, in their order. */
  "words.tally": {
    args: {
      lang: string;
      board: string;
      words: string[];
      rules: Record<string, string> | null | undefined;
    };
    answer: PlayedWord[];
  };
}

export type Language = LanguageTables;
export type Rules = Record<string, string>;

export interface Amended {
  words: Amendment[];
  /** The corrections whose words cannot be found. */
  unplaced: number[];
}

/** What corrections make of one word. */
export interface Amendment {
  /** Its place among the words of the passage. */
  at: number;
  /** The place of the correction that bears on it most closely. */
  by: number;
  meaning: Meaning;
  parse: string;
  here: string;
  /** Whether its gloss is the reader's own. */
  glossed: boolean;
}

export interface Amount {
  /** Spellings of one group count as one. */
  words: number;
  points: number;
}

/** A word by its neighbours, all as they were printed. */
export interface Anchor {
  before: string;
  word: string;
  after: string;
  nth: number;
  /** Which it is, of how many with just these neighbours. */
  of: number;
  /** Whether its nearest neighbours were enough to tell it from every other. */
  distinct: boolean;
}

export interface AnkiFile {
  text: string;
  notes: number;
  /** The words without a gloss. */
  left_out: number;
}

export interface Attempt {
  runes: string;
  /** The edition's, whose brackets and lost runes a learner need not type. */
  transliteration: string;
  typed: string;
}

export interface BackupFile {
  text: string;
  /** How many of the notes it lacks, because they cannot be read. */
  unread: number;
}

export interface BoardPool {
  sides: Record<number, PooledBoards>;
  /** Of the letters, from which the engine deals more bonus tiles. */
  frequencies: Record<string, number>;
}

export interface BoardReport {
  /** As a link writes it. */
  board: string;
  faces: string[];
  marks: Marks;
}

/** `index.bin`. */
export interface Catalogue {
  shelves: Shelf[];
  /** Whether the site was built with the corpora. If not, it has only the project's own texts. */
  whole: boolean;
}

/** A text in the catalogue. */
export interface CatalogueEntry {
  /** What a link names. An inscription's is its signum. */
  id: string;
  title: string;
  /** The name of the file that holds it, with others if they are short. */
  file: string;
  words: number;
  standing: "checked" | "by rule";
  translated: boolean;
  /** From 1, the easiest, to 5. */
  difficulty: number;
  /** What else finds it: an inscription's site, parish and other signa, with commas between. */
  also?: string;
}

export interface CellBoard {
  faces: string[];
  clues: Clue[];
}

/** How a cell is asked for. */
export interface CellCue {
  terms: string;
  /** Its English, if that tells it from the others. */
  sense: string;
  subject: VerbSubject | null;
}

export interface CellForm {
  /** As a grammar prints it. */
  text: string;
  /** As the dice spell it. */
  key: string;
}

export interface CellProgress {
  parse: string;
  form: string;
  key: string;
  state: "new" | "due" | "learning" | "known";
}

export interface CellQuestion {
  card: string;
  lemma: Lemma;
  parse: string;
  forms: CellForm[];
  phrase: WordPhrase | null;
  /** With one, the form is to be parsed in its phrase. Without, it is to be given. */
  menu: ParseMenu | null;
  cue: CellCue;
  lacks_dots: boolean;
  /** The cells of the word that the learner has met, where its wording keeps to those. */
  met: string[];
}

export interface CellTally {
  /** For each card whose form the round has shown, how often it was missed. */
  misses: Record<string, number>;
  /** The answers that were recall. Once the form has been shown, what follows is not. */
  firsts: Record<string, Grade>;
  /** The cards to ask once more. */
  again: string[];
}

/** What a reader says of a word. */
export interface ChosenReading {
  meaning: Meaning;
  parse: string;
  gloss: string;
  scope: "here" | "spelling" | "lemma";
}

/** What the next round is dealt by. */
export interface ClassSettings {
  /** For each language, its set-up as a link. A file of version 1 has none. */
  links: Record<string, string>;
  lang: string;
  beginners: string[];
}

/** A planted word, and how the learner has fared with it. */
export interface Clue {
  lemma: Lemma;
  key: string;
  path: number[];
  /** If given, only this form will do. */
  parse: string;
  hinted: boolean;
  grade: Grade | null;
  /** The spelling by which it was found. */
  answer: string;
  sentence: Sentence | null;
}

/** A clue gives its gloss, part of speech and first parse, its length and its first letter. */
export interface ClueWord extends ParsedWord {
  /** The other words of the board that fit all of that. */
  also: string[];
}

export interface Collected {
  round: Round;
  receipts: Receipt[];
}

export interface Correction {
  anchor: Anchor;
  scope: "here" | "spelling" | "lemma";
  kind: "word" | "name" | "foreign" | "number" | "unknown";
  /** Only a permanent id. A guess is known again by its headword and part of speech. */
  lemma: string;
  headword: string;
  pos: string;
  /** The gloss that it had, for a release that no longer has the word. */
  usual: string;
  /** If empty, each word keeps its own. */
  parse: string;
  /** The reader's own, if any. */
  gloss: string;
}

export interface Course {
  id: string;
  title: string;
  lang: string;
  about: string;
  units: Unit[];
}

export interface CourseWay {
  units: UnitStanding[];
  /** How many words, cells and letters to review before going on. */
  reviews: number;
  /** The id of the one to do after those. Empty when all are finished. */
  unit: string;
}

export interface Credit {
  name: string;
  url: string;
}

/** A form that a reader would look for away from its headword. */
export interface CrossReference {
  form: string;
  before: number;
  /** Places among the entries. */
  see: number;
}

/** A player's first round on a board of the day. */
export interface DailyAttempt {
  /** That of the board. */
  day: number;
  /** In milliseconds since 1970. */
  begun: number;
  finds: number;
}

export interface DailyOutcome extends DailyReport, DeckChange {
}

export interface DailyReport {
  credit: "counted" | "no-word" | "other-day";
  /** As it stands now. */
  streak: DailyStreak;
  /** The streak that the board's own day made, if the attempt counted. */
  reached: number;
}

export interface DailyStreak {
  days: number;
  has_today: boolean;
}

/** What the pages find in the files of these names. */
export interface DataFiles {
  dice: string[][][];
  decks: StarterDecks;
  pool: BoardPool;
  days: string[];
  sounds: SoundGuide | null;
  course: Course | null;
}

/** The words known at the end of a day. */
export interface DayKnown {
  day: number;
  known: number;
  /** The running words of the corpora that they and the known cells account for. */
  occurrences: number;
}

export interface DealtBoard {
  board: string;
  bonuses: Record<string, string>;
}

export interface DealtRound extends DeckChange {
  round: WordRound;
}

/** Where the instructor overrules the lexicon. */
export interface Decisions {
  rulings: Record<string, "accept" | "reject">;
  glosses: Record<string, string>;
}

export interface DeckChange {
  /** One more part for the page to store. */
  change: string | null;
}

export interface DeckProgress {
  history: DayKnown[];
  forecast: number[];
  days_running: number;
  /** The words that were known, and have gone too long without a review. */
  faded: number;
  words: DeckWord[];
  /** Those that have been begun. */
  paradigms: ParadigmProgress[];
  letters: LetterStanding[];
  lessons: FinishedLesson[];
}

export interface DeckWord {
  id: string;
  /** Nothing, if this release's lexicon lacks it. */
  lemma: Lemma | null;
  choice: "" | "starred" | "kept" | "removed";
  known: boolean;
  /** Days from today. Nothing for a new word. */
  due: number | null;
  sentence: Sentence | null;
}

/** A text, but for its words. */
export interface Described {
  id: string;
  title: string;
  /** A sentence or two for a first reader. May be empty. */
  about: string;
  /** Whose text and edition it is. */
  credit: string;
  link: string;
  standing: "checked" | "by rule";
  translation: Rendering[];
  /** Whose the translation is, as a sentence. */
  translator: string;
  /** Where the edition has the sentences of prose: `p. 12`. */
  places: Rendering[];
  stone?: Stone;
}

/** Two players who may be one student. */
export interface Double {
  name: string;
  earlier: string;
  why: string;
  /** Whether nobody else could be meant: no two who gave the name have played in one round. */
  clear: boolean;
}

export interface Doubt {
  line: number;
  lemma: string;
  gloss: string;
  message: string;
}

export interface DrillBoard {
  faces: string[];
  clues: Clue[];
  /** The ids of the lemmas that have never been reviewed. */
  new: string[];
  /** Those of them that the page has introduced so far. */
  taught?: string[];
}

export interface EnteredWord extends TaughtWord {
  players: string[];
  /** The best that it did for any of them. */
  status: "scored" | "cancelled" | "duplicate" | "" | "too-short" | "too-long" | "not-on-board" | "not-a-word" | "wrong-mode";
  /** Why the lexicon refused it. */
  message: string;
  counts: boolean;
  worth: number;
  ruling: "accept" | "reject" | null;
}

/** The heading of a list somewhere in the tournament. `Sheet` explains the fields. */
export interface Entrant {
  round: number;
  name: string;
  team: string;
  signed: string;
  sender: string;
  origin: string;
}

/** A sentence of a unit. A runic one is in transliteration. */
export interface Example {
  words: ExampleWord[];
  after: string;
  translation: string;
  /** The sentence as it sounded, where its script hides that. */
  normalised: string;
}

export interface ExampleWord {
  /** The spaces and punctuation since the last word. */
  before: string;
  text: string;
  /** Empty for a name. */
  lemma: string;
  headword: string;
  /** What it means in this sentence. */
  gloss: string;
  parse: string;
}

/** Some lines of a passage, as its reader has corrected it. */
export interface Excerpt {
  title: string;
  passage: Passage;
  first: number;
  /** Places in `Passage.lines`, both included. */
  last: number;
}

/** Every file but the catalogue maps ids to these. */
export interface FiledText extends Described {
  passage: PackedPassage;
}

export interface FilledGap extends DeckChange {
  filling: Filling;
}

export interface Filling {
  grade: Grade;
  right: boolean;
  message: string;
}

/** The lexicon's verdict on a spelling in one round, kept so that results never change. */
export interface Finding {
  fault: "" | "too-short" | "too-long" | "not-on-board" | "not-a-word" | "wrong-mode";
  message: string;
  group: string;
  /** Its points if it counts, by the rules or by a ruling. */
  worth: number;
  path: number[];
  lemma: string;
  headword: string;
  gloss: string;
}

export interface FinishedLesson {
  course: string;
  unit: string;
  day: number;
}

export interface FlashCard {
  lemma: Lemma;
  key: string;
  front: "word" | "meaning";
  new: boolean;
  sentence: Sentence | null;
}

/** Its caption and headings are terms. */
export interface FormGrid {
  lemma: Lemma;
  caption: string;
  columns: string[];
  rows: GridRow[];
  lacks_dots: boolean;
  /** The cells of the word that the learner has met, where its wording keeps to those. */
  met: string[];
}

export interface FormMark {
  right: boolean;
  /** What else there is to say, besides the table's own forms. */
  message: string;
}

/** An attested key. */
export interface FormRecord {
  spellings: [string, number][];
  texts: Occurrences;
  /** By lemma id, its estimated occurrences, where the key can be several words or names. */
  shares?: Record<string, number>;
  quotation?: Quotation;
  /** By lemma id, passages in which it is known to be that word. */
  quotations?: Record<string, Quotation>;
}

/** An accepted spelling on a board. */
export interface FoundWord extends WordReport {
  path: number[];
  points: number;
  /** The textbook's spelling, if this one is odd. */
  normalised: string | null;
}

export interface Gap {
  lemma: Lemma;
  /** As the text has it. */
  word: string;
  parse: string;
  sentence: Sentence;
  /** Its place among the pieces of the sentence. */
  piece: number;
  /** What a hint shows. */
  start: string;
  /** Whether the word has never been reviewed, and so is to be taught first. */
  new: boolean;
}

export interface Gaps {
  gaps: Gap[];
  left_out: LeftOut[];
}

export interface GlossaryEntry {
  headword: string;
  pos: string;
  gloss: string;
  forms: GlossaryForm[];
  guessed: boolean;
  corrected: boolean;
}

export interface GlossaryForm {
  text: string;
  parse: string;
  lines: number[];
}

/** A word where it stands. */
export interface GlossedWord {
  /** The spaces and punctuation since the last word of its line. */
  before: string;
  /** As the edition prints it, but whole where the end of a line divided it. */
  text: string;
  start: number;
  /** Its place in the source, in characters. */
  end: number;
  /** Places in `Passage.meanings`: the one that it has here, then the others. Never empty. */
  meanings: number[];
  parse: string;
  /** Its sense in this sentence, where a checked text or a correction gives one. */
  here: string;
  /** Whether it starts a sentence. */
  opens: boolean;
}

/** How a review went. The values are those of FSRS's Again, Hard and Good. */
export type Grade = 1 | 2 | 3;

export interface GridCell {
  /** Empty where the word has no form. */
  parse: string;
  forms: CellForm[];
  /** Where its review goes. Empty for the headword, which is not asked. */
  card: string;
  span: number;
  cue: CellCue;
}

export interface GridRow {
  heading: string;
  cells: GridCell[];
}

/** A reading that the lexicon does not list. */
export interface Guess {
  /** An id, which the lexicon need not have. */
  lemma: string;
  headword: string;
  pos: string;
  /** Its own, or else those of its parts. */
  gloss: string;
  /** Likeliest first. */
  parses: string[];
  /** Those of a noun, as terms of the grammar. */
  genders: string[];
  /** 0 for a regular cell of a dictionary word, and about 5 for what is far-fetched. */
  cost: number;
  /** About how often the corpora would have the spelling in this reading. */
  weight: number;
  /** Those of a word that no dictionary has, or that has no gloss of its own. */
  parts: Part[];
  /** The normal form that the key spells, with its length marks. */
  form: string;
  /** The names of the rules of spelling that lead from that form to the key. */
  rules: string[];
}

export interface GuessHit {
  guess: Guess;
  /** Whether the lexicon has its lemma. */
  has_card: boolean;
}

export interface HandIn {
  name: string;
  /** Its place in the round's list of teams, from 1. Zero for none. */
  team: number;
  /** A random 16-bit number that tells apart two students of one name. */
  device: number;
  words: string[];
  /** How often the phone had been passed on, modulo 256. */
  turn: number;
  /** How often the name or team of this list has been corrected, up to 255. */
  revision: number;
}

export interface HandoutGlossary {
  entries: GlossaryEntry[];
  /** How many words are taken as known. */
  omitted: number;
  references: CrossReference[];
}

export interface Harvest extends DeckChange {
  /** How many words entered the deck. */
  joined: number;
  /** How many that were in it have moved up. */
  sooner: number;
}

export interface HeldList {
  name: string;
  title: string;
  /** Without the words that the learner removed. */
  size: number;
  known: number;
}

export interface Hint extends FoundWord {
  /** From 1 to `HINT_STEPS`. */
  step: number;
}

/** What the rest of the tournament tells about a code. */
export interface History {
  /** The language and board of every round. */
  boards: string[][];
  /** The lists of the other rounds, earliest first. */
  known: Entrant[];
}

export interface Hit {
  by: "spelling" | "gloss" | "beginning";
  lemma: Lemma | null;
  word: string;
  parses: string[];
  name: Name | null;
  /** Whether only a mode that loads on demand has this form, which makes it unattested. */
  by_rule: boolean;
}

/** Headings are parses or parts of parses, and each row starts with its own. */
export interface InflectionTable {
  caption: string;
  columns: string[];
  rows: string[][];
}

export interface JudgedWord extends TypedWord {
  /** An extra is a word that the rules accept, but that lies beyond the round's level. */
  fate: "scored" | "duplicate" | "too-short" | "too-long" | "not-on-board" | "not-a-word" | "wrong-mode" | "extra";
  /** The textbook's spelling of an accepted word, if that is odd. */
  normalised?: string | null;
  /** What else a player should know of an accepted word. */
  remark?: string;
}

export interface Knowledge {
  /** For each lemma in the deck, whether it is known. */
  words: Record<string, boolean>;
  /** For each irregular lemma, the parses that are known. */
  forms: Record<string, string[]>;
}

export interface KnownEntry {
  text: string;
  /** The instructor's own, if any. */
  gloss: string;
  /** The chosen one first. */
  lemmas: Lemma[];
}

export interface LanguageTables {
  code: string;
  name: string;
  /** For the `lang` attribute. */
  tag: string;
  alphabet: string;
  foldings: Record<string, string>;
  strip_marks: boolean;
  keep_case: string;
  single_geminates: boolean;
  board_faces: Record<string, string>;
  aliases: Record<string, string>;
  pasted: Record<string, string>;
  dividers: string;
  joiners: string;
  lacunae: string;
  glyphs: Record<string, string>;
  other_shapes: OtherShapes | null;
  /** Whether its dice can be lettered in the insular script. */
  insular: boolean;
  /** A page that teaches its letters. */
  primer: PrimerLink | null;
  /** What inscriptions have beyond the alphabet. */
  letters_note: string;
  /** How far to trust an inscription as it is set. */
  inscription_note: string;
  buttons: string;
  typing: string;
  letter_names: Record<string, string>;
  /** By host, the names of the sites that its lemmas link to. */
  references: Record<string, string>;
  /** The sources to name wherever its words show. */
  credits: Credit[];
  /** The full name of each term of a parse. */
  terms: Record<string, string>;
  default_mode: string;
  /** Those of a new visitor, and of the board of the day. */
  start_rules: Record<string, string>;
  /** The mode that a class starts in, where that is not the default. */
  class_mode: string;
  /** What the forms call the choice of a mode. */
  mode_label: string;
  modes: Offer[];
  /** The modes whose own forms load only when they are used. */
  on_demand: string[];
  options: OwnOption[];
  /** The id of the unit that its course begins with, if it has a course. */
  first_unit: string;
}

export interface Layout {
  rows: "line" | "pair" | "halves" | "blank" | "semicolon" | "comma" | "tab" | "bar" | "symbol" | "gap" | "space";
  fields: "tab" | "dash" | "bar" | "colon" | "semicolon" | "symbol" | "comma" | "gap" | "slash" | "hyphen" | "none" | "space";
  html: boolean;
  /** How many rows at the top are a title or the names of the columns. */
  headings: number;
  words: number[];
  glosses: number[];
}

/** What the instructor has settled. The rest is found from the text. */
export interface LayoutChoices {
  kind?: "list" | "passage";
  rows?: "line" | "pair" | "halves" | "blank" | "semicolon" | "comma" | "tab" | "bar" | "symbol" | "gap" | "space";
  fields?: "tab" | "dash" | "bar" | "colon" | "semicolon" | "symbol" | "comma" | "gap" | "slash" | "hyphen" | "none" | "space";
  html?: boolean;
  headings?: number;
  words?: number[];
  glosses?: number[];
}

export interface LeftOut {
  reason: string;
  words: string[];
}

/** A dictionary word. */
export interface Lemma {
  id: string;
  headword: string;
  pos: string;
  gloss: string;
  level: "core" | "common" | "rare";
  /** Its running words in the corpora, with its estimated share of those of homographs. */
  occurrences: number;
}

/** A `Headword` and what the lexicon adds to it. Whatever is empty is left out. */
export interface LemmaRecord {
  id: string;
  headword: string;
  pos: string;
  level: "core" | "common" | "rare";
  ipa?: string;
  gloss?: string;
  grammar?: string;
  principal_parts?: string;
  also?: string;
  source?: string;
  link?: string;
  tables?: InflectionTable[];
  /** By parse, the English of a form, for the few words whose gloss tells too little of it. */
  senses?: Record<string, string>;
  spellings?: [string, number][];
  texts?: Occurrences;
  /** Whether its counts include a share of a spelling that is another word or a name too. */
  estimated?: boolean;
  entry?: Quotation;
  /** The spelling to teach, where the dice have another script than the headword. */
  key?: string;
  example?: WordExample;
}

export interface LessonBoard {
  faces: string[];
  clues: Clue[];
  /** The ids of the lemmas to teach first, for a learner who has passed over the unit's words. */
  new: string[];
}

export interface LetterBatch {
  /** The letters to show before the questions. */
  taught: string[];
  questions: LetterQuestion[];
}

export interface LetterMove extends DeckChange {
  given: string;
  grade: Grade;
  message: string;
  /** What is still to be asked. */
  queue: LetterQuestion[];
}

export interface LetterQuestion {
  letter: string;
  way: "read" | "write";
  /** The sound to find the glyph for. Without one, it is asked for by its letter. */
  cue: string;
  choices: string[];
}

export interface LetterRound {
  batches: LetterBatch[];
  facts: Record<string, PrimerLetter>;
}

export interface LetterShape {
  glyph: string;
  /** In words that do not give the letter away. */
  looks: string;
}

export interface LetterStanding {
  letter: string;
  /** It is known once it is both ways. */
  stage: "new" | "learning" | "known";
  is_due: boolean;
  /** Whether it has been, both ways. */
  is_asked: boolean;
}

/** As a page has it, once it is unpacked. */
export interface LibraryText extends Described {
  passage: Passage;
}

/** The most that the engine takes, so that a page can refuse more before it has started. */
export interface Limits {
  word_letters: number;
  face_letters: number;
  board_text: number;
  gloss: number;
  list_title: number;
  name: number;
  players: number;
  teams: number;
  vocabulary_bonus: number;
  code_words: number;
  pasted_text: number;
  vocabulary_bytes: number;
  backup_bytes: number;
  tournament_bytes: number;
  own_text: number;
  own_text_bytes: number;
  kept_texts: number;
  text_title: number;
  corrections: number;
}

/** A line of verse, or a sentence of prose. */
export interface Line {
  number: number;
  words: GlossedWord[];
  /** The punctuation that ends it. */
  after: string;
  opens_paragraph: boolean;
}

export interface LinkedList extends DeckChange {
  name: string;
  title: string;
  size: number;
  /** How many of its words this lexicon lacks. */
  unknown: number;
}

export interface ListChange extends DeckChange {
  /** The part that would bring back the list as it was. */
  undo: string | null;
}

/** How a text was read, and what was left out of the list. */
export interface ListReading {
  /** A passage has none. */
  layout: Layout | null;
  table: ListRow[];
  /** Those that hold anything and can be chosen. */
  columns: number[];
  unknown: Unknown[];
  unused: UnusedParts[];
  doubts: Doubt[];
}

export interface ListRow {
  line: number;
  /** The row before it was split. */
  text: string;
  cells: string[];
}

export interface MarkedForms extends TalliedChange {
  marks: FormMark[];
}

export interface MarkedParse extends TalliedChange {
  mark: ParseMark;
}

export interface Marking {
  outcome: "right" | "nearly" | "wrong" | "blank";
  /** Of the first slip only, which leaves the learner the rest to find. */
  advice: string;
}

export interface Marks {
  /** Each face's points. Empty where the scoring table holds. */
  values: Record<string, number>;
  /** By cell. */
  tiles: Record<number, TileMark>;
}

/** One thing that a spelling can be. */
export interface Meaning {
  kind: "word" | "name" | "foreign" | "number" | "unknown";
  /** A word's id. That of a guess need not be in the lexicon. */
  lemma: string;
  headword: string;
  pos: string;
  gloss: string;
  /** All that the spelling can have as this word. */
  parses: string[];
  /** Only a lemma of the lexicon has one, and so a card and a place in a deck. */
  level: "core" | "common" | "rare" | null;
  guessed: boolean;
  parts: Part[];
  /** Those of a noun, which its parses do not give. */
  genders: string[];
}

/** The clues as they now stand, with a review for each that has just been settled. */
export interface Move extends DeckChange {
  clues: Clue[];
  message: string;
}

/** A person, people or place that a spelling can stand for. */
export interface Name {
  /** As an edition prints it: `Tōla`. */
  form: string;
  gloss: string;
  /** Whether the spelling is this name more often than it is any word. */
  first: boolean;
}

export interface NamedList {
  name: string;
  title: string;
  lemmas: string[];
}

export interface NewWord {
  lemma: Lemma;
  sentence: Sentence;
}

/** A paragraph has one row, a list a row for each item. Only a table's rows have several cells. The first row of a table has its headings. */
export interface NoteBlock {
  kind: "paragraph" | "list" | "table";
  rows: NoteSpan[][][];
}

export interface NoteSpan {
  text: string;
  style: "plain" | "foreign" | "strong";
  /** A page of this site, such as `sounds.html#v=1&lang=ang`. */
  link: string;
}

/** A text, a correction, or with neither the withdrawal of what it replaces. */
export interface NotebookEntry {
  id: string;
  lang: string;
  time: number;
  /** Oldest first, so that the first names a text through all its edits. */
  replaces: string[];
  text: OwnText | null;
  correction: Correction | null;
  /** The text of a correction: `text:ID`, or `own:ID` for a version and those made from it. */
  about: string;
}

/** A reading of the learner's clock. */
export interface Now {
  /** Milliseconds since 1970. */
  time: number;
  minutes_east: number;
}

/** Where the corpora have a form or a lemma. */
export interface Occurrences {
  total: number;
  /** The number of texts. */
  count: number;
  /** The title and link of those with the most occurrences. */
  named: [string, string][];
}

/** A value that a form offers. */
export interface Offer {
  name: string;
  label: string;
  help: string;
}

export interface OfferedWords extends DeckChange {
  words: Lemma[];
  left_out: LeftOut[];
}

/** The words that a class is taken to know. */
export interface Omission {
  core: boolean;
  lemmas: string[];
}

/** A second way to draw a script, such as the short-twig runes. */
export interface OtherShapes {
  label: string;
  /** For each glyph that differs, its other shape. */
  glyphs: Record<string, string>;
}

export interface Outcome {
  typed: string;
  word: string;
  status: "scored" | "cancelled" | "duplicate" | "" | "too-short" | "too-long" | "not-on-board" | "not-a-word" | "wrong-mode";
  points: number;
  /** The sides that cancelled it. */
  by: string[];
  message: string;
}

export interface Overview {
  size: number;
  known: number;
  faded: number;
  due: number;
  new: number;
  /** Of those due and new, the words that no board can hold. */
  flash: number;
  /** The cells of paradigms that are due. */
  cells: number;
  /** Likewise the skills of runes: reading one, or writing it. */
  letters: number;
  /** Of all those due, the ones that have yet to be tried today. */
  owed: number;
  untried: Untried;
  /** Whether all this is of a list that is less than the whole deck. */
  one_list: boolean;
  begun_today: number;
  unseen: number;
  /** The words that have no meaning to ask for. */
  waiting: number;
  tomorrow: number;
  /** The latest first. */
  lists: HeldList[];
}

/** A rule that only this language has. */
export interface OwnOption {
  name: string;
  label: string;
  help: string;
  default: string;
  is_switch: boolean;
  /** The only modes in which it applies. Empty for all. */
  modes: string[];
  offers: Offer[];
}

export interface OwnText {
  title: string;
  body: string;
  verse: boolean;
  /** Those of its lines, where it was cut from a longer text. */
  numbers: number[];
}

/** A `Line` whose words' places follow from their lengths, which halves a file. */
export interface PackedLine {
  number: number;
  start: number;
  /** Each one's `before`, `text`, `meanings`, `parse`, `here` and `opens`. */
  words: [string, string, number[], string, string, boolean][];
  after: string;
  opens_paragraph: boolean;
}

export interface PackedPassage {
  verse: boolean;
  lines: PackedLine[];
  meanings: Meaning[];
}

export interface PageTables {
  languages: Record<string, LanguageTables>;
  /** By the side of a grid, the cells that touch each cell. */
  neighbours: Record<number, number[][]>;
  /** The sides of the grids that there are dice for. */
  dealt_sides: number[];
  settings: Record<string, Setting>;
  switch_words: Record<string, string>;
  /** By the name that links use. */
  tiles: Record<string, TileMark>;
  /** That of a letter which `letter-values` leaves out. */
  unlisted_value: number;
  levels: Offer[];
  /** That of a new visitor. */
  start_level: string;
  hint_steps: number;
  new_a_day: number;
  limits: Limits;
  library_version: number;
  library_folder: string;
  /** Its folder or address. */
  pyodide: string;
}

export interface ParadigmProgress {
  /** The id of a set or of a lemma. */
  name: string;
  title: string;
  cells: CellProgress[];
}

export interface ParseMark {
  /** Nothing while the parse is incomplete, which is no answer yet. */
  right: boolean | null;
  message: string;
}

export interface ParseMenu {
  choices: TermChoice[];
  /** Those that the choices are made from. */
  parses: string[];
  /** The terms that they all have, which the question gives away. */
  shared: string;
}

export interface ParsedWord extends TaughtWord {
  pos: string;
  parses: string[];
}

/** An element of a compound, or one of several words that are written as one. */
export interface Part {
  /** Empty for an affix or a name. */
  lemma: string;
  headword: string;
  gloss: string;
}

export interface Passage {
  verse: boolean;
  lines: Line[];
  meanings: Meaning[];
}

export interface PassageBoard extends OfferedWords {
  /** As a link writes it. */
  board: string;
  /** Its words that have never been reviewed. */
  new: NewWord[];
}

export interface PassageList extends OfferedWords {
  name: string;
  known: number;
}

export interface PhraseParse {
  parse: string;
  /** The terms that the whole phrase fixes, such as the gender of a plural article. */
  traits: string;
}

export interface PlayedWord extends TypedWord {
  fate: "scored" | "duplicate" | "too-short" | "too-long" | "not-on-board" | "not-a-word" | "wrong-mode";
}

export interface PooledBoards {
  boards: string[];
  /** For each set-up as sorted link keys, a digit for each board: 1 where it is not dull. */
  suits: Record<string, string>;
  bonuses: Record<string, string>[];
}

export interface PrimerLetter {
  letter: string;
  /** What its name means. */
  sense: string;
  sounds: string;
  /** Single sounds that it can be asked for by. */
  cues: string[];
  /** The letters that can write one of those too. */
  rivals: string;
  looks: string;
  word: PrimerWord;
  /** In the script's other set of shapes, where it differs. */
  other: LetterShape | null;
}

export interface PrimerLink {
  page: string;
  label: string;
}

export interface PrimerWord {
  key: string;
  normalised: string;
  gloss: string;
}

/** A form in its context. Other people's text: shown on the site, never committed. */
export interface Quotation {
  before: string;
  word: string;
  after: string;
  citation: string;
  text: string;
  /** Its place in the library, if that has the text. */
  line: number;
}

export interface ReadBoard {
  /** As a link writes it. */
  board: string;
  note: string;
}

export interface ReadList {
  vocabulary: WeekList;
  reading: ListReading;
}

export interface ReadingReport {
  lemma: Lemma | null;
  parses: string[];
  dialect: string;
  slip: boolean;
  modes: string[];
  /** Whether only a mode that loads on demand has it, which makes it unattested. */
  by_rule: boolean;
  normalised: string | null;
}

export interface Receipt {
  kind: "taken" | "doubtful" | "corrected" | "repeated" | "other-board" | "damaged" | "refused";
  message: string;
  /** For a code that belongs to another round of the tournament, that round's index. */
  round: number | null;
}

/** What the pages find under a name in each folder of shards. */
export interface RecordSets {
  forms: FormRecord;
  lemmas: LemmaRecord;
}

export interface Renamed {
  rounds: Round[];
  /** What the lists that moved are now under. */
  name: string;
}

/** What goes with the lines from `first` to `last`, by their numbers. */
export interface Rendering {
  first: number;
  last: number;
  text: string;
}

export interface Restored {
  decks: RestoredDeck[];
  options: Record<string, string>;
  made: number;
  /** The texts and corrections that are new here. */
  notes: NotebookEntry[];
}

export interface RestoredDeck extends DeckChange {
  lang: string;
  words: number;
  removed: number;
  reviews: number;
  dropped: number;
  sentences: number;
  cells: number;
  letters: number;
  lessons: number;
  places: number;
  dailies: number;
}

export interface Reveal extends Standings {
  /** Each with the players who scored it. */
  best: EnteredWord[];
  missed: ParsedWord[];
}

export interface ReviewedWord extends FoundWord {
  standing: "found" | "missed" | "beyond" | "doubtful";
}

export interface Risks {
  /** Those made since the last backup. */
  reviews: number;
  /** Those met or chosen and never reviewed, if there is no backup at all. */
  words: number;
  /** The reviews dated after today. */
  ahead: number;
  /** The time of the last of those. */
  latest: number;
}

export interface Round {
  lang: string;
  board: string;
  rules: Record<string, string>;
  terms: RoundTerms;
  /** The lemmas of this week's list that are on the board, with the list's glosses. */
  vocabulary: Record<string, string>;
  sheets: Sheet[];
  findings: Record<string, Finding>;
  decisions: Decisions;
  /** Whether a word that team-mates share is the first list's alone, as version 1 scored it. */
  first_keeps: boolean;
}

export interface RoundReport extends Standings {
  sheets: Record<string, Outcome[]>;
  /** Those that most players entered come first. */
  words: EnteredWord[];
}

export interface RoundReview {
  /** Every spelling on the board, the most useful first. */
  words: ReviewedWord[];
  /** How many words have each standing. */
  groups: Record<"found" | "missed" | "beyond" | "doubtful", number>;
}

/** One or the other. */
export interface RoundStep {
  question: CellQuestion | null;
  grid: FormGrid | null;
}

/** How the players' lists bear on each other. */
export interface RoundTerms {
  cancel: boolean;
  /** Players who keep a word that others also found. */
  beginners: string[];
  teams: string[];
  /** Extra points for a word of this week's vocabulary. */
  bonus: number;
}

export interface SearchResult {
  hits: Hit[];
  /** Whether some were left off. */
  more: boolean;
  /** Why the query is no word to play, which `message` says in full. */
  reason: "too-short" | "too-long" | "not-a-word" | "name" | "foreign" | "wrong-mode" | null;
  message: string;
}

/** Where the learner met a word. */
export interface Sentence {
  /** Of two sentences for one word, the later stands. */
  time: number;
  /** Plain stretches, in turn with the forms of the word. */
  pieces: string[];
  source: string;
  /** What the word means there, if its gloss does not say. */
  sense: string;
}

export interface SetCatalogue {
  sets: SetStanding[];
  due: number;
  /** The first that has cells not yet met, else the one least known. */
  suggested: SetStanding | null;
}

export interface SetStanding {
  name: string;
  title: string;
  group: string;
  /** Of a class. */
  model: Lemma | null;
  cells: number;
  begun: number;
  known: number;
}

export interface Setting {
  name: string;
  label: string;
  help: string;
  /** Each language has its own modes. `bonuses.py` says how a bonus is written. */
  kind: "mode" | "choice" | "letters" | "bonus";
  /** What a link without the key means, for good. */
  default: string;
  offers: Offer[];
  example: string;
}

export interface Shared {
  /** Nothing for a text of the library, which the link names. */
  text: OwnText | null;
  corrections: Correction[];
}

/** One list. The lists under one name are one player's. */
export interface Sheet {
  name: string;
  team: string;
  /** The name that it came with. */
  signed: string;
  /** Who sent the code, as `HandIn.sender` gives it. Empty for a list from paper or a file. */
  sender: string;
  /** What its code shares with any correction of it, as `HandIn.origin` gives it. */
  origin: string;
  revision: number;
  /** The checksums of the codes taken for it, which change nothing when pasted again. */
  codes: number[];
  typed: string[];
  /** What each typed entry was read as. */
  words: string[];
}

/** Texts of one kind, easiest first. */
export interface Shelf {
  title: string;
  about: string;
  /** Whether it is too long to list, so that a text is found by its id or title. */
  searched: boolean;
  texts: CatalogueEntry[];
}

export interface ShownParadigm {
  name: string;
  title: string;
  about: string;
  grids: FormGrid[];
  /** Other words of a class. */
  akin: Lemma[];
  /** Those that a word follows. */
  classes: SetStanding[];
  can_parse: boolean;
  can_plant: boolean;
}

export interface SolvedBoard extends BoardReport {
  score: number;
  /** What there is besides the doubtful words and slips. */
  sure: Amount;
  /** The most useful first. */
  words: FoundWord[];
}

export interface Sound {
  ipa: string;
  spelt: string;
  where: string;
  /** The letters that have the sound stand between asterisks. */
  keyword: string;
  runes: string;
  example: SoundExample;
}

export interface SoundExample {
  id: string;
  headword: string;
  gloss: string;
  ipa: string;
}

export interface SoundGroup {
  title: string;
  syllabic: boolean;
  note: string;
  sounds: Sound[];
}

/** In its texts, a spelling stands between asterisks and IPA between slashes. */
export interface SoundGuide {
  introduction: string;
  groups: SoundGroup[];
  advice: [string, string][];
  doubts: [string, string][];
}

export interface Standing {
  /** Equal totals share a rank. */
  rank: number;
  name: string;
  team: string;
  /** One for each round. Nothing where no list was handed in. */
  scores: (number | null)[];
  total: number;
}

export interface Standings {
  players: Standing[];
  teams: Standing[];
}

export interface Starter {
  /** Permanent: a learner's deck stores it. */
  name: string;
  title: string;
  kind: string;
  lemmas: string[];
}

/** The contents of `decks.bin`. */
export interface StarterDecks {
  starters: Starter[];
  running_words: number;
}

/** What an inscription has besides its transliteration. */
export interface Stone {
  place: string;
  dating: string;
  /** Each word of each line. */
  runes: string[][];
  /** Likewise. Empty for a word that is not understood. */
  normalised: string[][];
}

export interface TalliedChange extends DeckChange {
  tally: CellTally;
}

/** A word on a board. Without a lemma, its lemma, headword and gloss are empty. */
export interface TaughtWord {
  word: string;
  path: number[];
  /** Whether it is on this week's list. */
  listed: boolean;
  lemma: string;
  headword: string;
  gloss: string;
}

/** A category to choose in, or else `MEANING`, whose terms are whole parses. */
export interface TermChoice {
  category: string;
  terms: string[];
  labels: string[];
  /** What it is called when none of them holds, if it has a name. */
  unmarked: string;
}

export interface TileMark {
  /** As `2L` or `3W`. */
  sign: string;
  spoken: string;
}

/** What a player has scored. */
export interface Totals extends Amount {
  extras: number;
  /** How many verdicts were added up. */
  entries: number;
  possible: Amount;
}

export interface Tournament {
  format: "wordtafl-class";
  version: 2;
  rounds: Round[];
  /** By language, the decisions that carry over to later games. */
  kept: Record<string, Decisions>;
}

export interface TournamentFile extends Tournament {
  set_up: ClassSettings;
}

/** A translation to choose, as the sentence that it belongs to. */
export interface TranslationOffer {
  sentence: Example;
  right: boolean;
}

export interface TypedForm {
  card: string;
  lemma: string;
  parse: string;
  text: string;
  met: string[];
}

export interface TypedWord extends WordReport {
  typed: string;
  path: number[] | null;
  points: number;
  /** Why it scores nothing. */
  message: string;
}

export interface Unit {
  /** Permanent, since a learner's progress is stored under it. */
  id: string;
  title: string;
  notes: NoteBlock[];
  /** The letters of a strange script that it teaches. */
  letters: string;
  words: UnitWord[];
  /** The inflections that it explains, as patterns: `noun nom/acc sg`. */
  forms: string[];
  /** Each a named paradigm or a lemma id, and after a colon any patterns that narrow it. */
  paradigms: string[];
  sentences: Example[];
  /** The id of a text or a stone in the library, to read afterwards. */
  text: string;
}

/** What a learner has done in a unit, over all their visits. */
export interface UnitOutcome {
  standing: UnitStanding;
  done: ("notes" | "letters" | "words" | "board" | "forms" | "sentences" | "end")[];
  /** The exercises that are not done. */
  left: ("notes" | "letters" | "words" | "board" | "forms" | "sentences" | "end")[];
  /** For each of those, the items that it still lacks, counting from 0. */
  unanswered: Record<string, number[]>;
  /** How many of its words will come back for review. */
  practised: number;
}

/** As much of a unit as its progress depends on. */
export interface UnitOutline {
  course: string;
  unit: string;
  steps: ("notes" | "letters" | "words" | "board" | "forms" | "sentences" | "end")[];
  lemmas: string[];
  /** By step, how many it has that must each be answered. Any other is done as a whole. */
  items: Record<string, number>;
}

export interface UnitStanding {
  id: string;
  state: "new" | "begun" | "finished";
  /** Where the learner last was, as the page wrote it. */
  place: string;
}

export interface UnitWord {
  lemma: string;
  headword: string;
  pos: string;
  /** The course's own, if it gives one. */
  gloss: string;
  /** The spelling to teach, which for runes is not the folded headword. */
  key: string;
}

export interface Unknown {
  line: number;
  text: string;
  gloss: string;
  suggestions: Lemma[];
  /** They may name a word that the lexicon lacks, which no list can hold. */
  guesses: Guess[];
}

/** What is due or new and has not been tried today. It goes before any second try. */
export interface Untried {
  boards: number;
  flash: number;
  cells: number;
  letters: number;
}

/** A part of the text that is neither an entry nor a gloss. */
export interface Unused {
  line: number;
  text: string;
  reason: "heading" | "comment" | "column" | "no-word" | "extra" | "repeated" | "long" | "label" | "markup";
}

export interface UnusedParts {
  title: string;
  parts: Unused[];
}

export interface VerbSubject {
  /** Or several, with commas between. */
  pronoun: string;
  /** The terms of the parse that it does not tell: `past subj`. */
  rest: string;
}

export interface WeekList {
  title: string;
  known: KnownEntry[];
}

export interface WordDescription extends WordReport {
  reason: "too-short" | "too-long" | "not-a-word" | "name" | "foreign" | "wrong-mode" | null;
  message: string;
  /** The one that scores comes first. */
  readings: ReadingReport[];
  names: Name[];
}

/** A sentence that has a word. */
export interface WordExample {
  /** What comes before the word, the word, and what follows it. */
  pieces: string[];
  source: string;
  translation?: string;
  normalised?: string;
  /** That of the word, where it is not in its dictionary form and has no `sense`. */
  parse?: string;
  /** What such a form means here, which tells a beginner more than its parse. */
  sense?: string;
}

export interface WordPhrase {
  words: CellForm[];
  /** Which of them is asked. */
  at: number;
  /** What the other words mean, where a learner may not know them. */
  glosses: string[];
  /** All that the phrase allows the asked form to be. */
  parses: PhraseParse[];
}

export interface WordReport {
  word: string;
  key: string;
  group: string;
  doubtful: boolean;
  slip?: boolean;
  level: "core" | "common" | "rare";
  lemma: Lemma | null;
  parses: string[];
}

/** Every word of a unit that has a meaning to ask for, once. */
export interface WordRound {
  boards: LessonBoard[];
  /** For those that no board can hold. */
  cards: FlashCard[];
}

export interface Worksheet extends BoardReport {
  lessons: ClueWord[];
  /** All its spellings but the doubtful ones. */
  words: string[];
}
