id: code/unpacking-pager-notes
language: python
title: Unpacking pager notes
difficulty: medium
patterns: [coding-hashing, coding-two-pointers]
question: >-
  A pager receives several notes as one string, `packed`. Each note is written as its length in decimal, a
  colon, and then its text, and the next note follows straight after. A note may be empty, and its text may
  itself hold digits and colons. Return the texts of the notes in order. If `packed` is an empty string, return
  an empty list.
constraints:
  - '`0 <= len(packed) <= 500_000`'
  - '`packed` holds only printable ASCII characters, including spaces.'
  - '`packed` always follows the format, and no length has needless zeros in front.'
signature: |-
  unpack_notes(packed: string) -> string[]
samples:
  - args: ["4:call6:ward 9"]
    expected: ["call", "ward 9"]
    explanation: The first note has 4 characters and the second has 6.
  - args: ["5:10:450:2:ok"]
    expected: ["10:45", "", "ok"]
    explanation: The first note's 5 characters include a colon. An empty note follows, and then one of 2 characters.
hidden:
  - {edge: empty, args: [""], expected: []}
  - {edge: empty, args: ["0:"], expected: [""]}
  - {edge: single, args: ["1:x"], expected: ["x"]}
  - {edge: duplicates, args: ["0:0:0:"], expected: ["", "", ""]}
  - {edge: duplicates, args: ["2:hi2:hi"], expected: ["hi", "hi"]}
  - {edge: boundary, args: ["12:back at noon3:bye"], expected: ["back at noon", "bye"]}
  - {edge: boundary, args: ["10:01234567891:7"], expected: ["0123456789", "7"]}
  - {edge: order, args: ["3::::1::"], expected: [":::", ":"]}
  - {edge: order, args: ["6:1:a1:b1:c"], expected: ["1:a1:b", "c"]}
  - {edge: typical, args: ["3: a 2:#,0:"], expected: [" a ", "#,", ""]}
  - {edge: typical, args: ["2:423:1004:2:ab"], expected: ["42", "100", "2:ab"]}
reference: |-
  def unpack_notes(packed: str) -> list[str]:
      notes = []
      start = 0
      while start < len(packed):
          colon = packed.index(":", start)
          end = colon + 1 + int(packed[start:colon])
          notes.append(packed[colon + 1 : end])
          start = end
      return notes
references:
  java: |-
    class Solution {
        public List<String> unpackNotes(String packed) {
            List<String> notes = new ArrayList<>();
            int start = 0;
            while (start < packed.length()) {
                int colon = packed.indexOf(':', start);
                int end = colon + 1 + Integer.parseInt(packed.substring(start, colon));
                notes.add(packed.substring(colon + 1, end));
                start = end;
            }
            return notes;
        }
    }
  javascript: |-
    function unpackNotes(packed) {
      const notes = [];
      let start = 0;
      while (start < packed.length) {
        const colon = packed.indexOf(":", start);
        const end = colon + 1 + Number(packed.slice(start, colon));
        notes.push(packed.slice(colon + 1, end));
        start = end;
      }
      return notes;
    }
  typescript: |-
    function unpackNotes(packed: string): string[] {
      const notes: string[] = [];
      let start = 0;
      while (start < packed.length) {
        const colon = packed.indexOf(":", start);
        const end = colon + 1 + Number(packed.slice(start, colon));
        notes.push(packed.slice(colon + 1, end));
        start = end;
      }
      return notes;
    }
  cpp: |-
    class Solution {
    public:
        vector<string> unpackNotes(const string& packed) {
            vector<string> notes;
            size_t start = 0;
            while (start < packed.size()) {
                size_t colon = packed.find(':', start);
                int length = stoi(packed.substr(start, colon - start));
                notes.push_back(packed.substr(colon + 1, length));
                start = colon + 1 + length;
            }
            return notes;
        }
    };
target:
  time: O(n)
  space: O(n)
  growth: linear
  large: 500000
inputs: |-
  def random_args(rng):
      notes = ["".join(rng.choices("ab 012::", k=rng.randint(0, 12))) for _ in range(rng.randint(0, 5))]
      return ["".join(f"{len(note)}:{note}" for note in notes)]


  def scaled(n, rng):
      return ["3:a:1" * (n // 5)]
answer: >-
  Keep an index at the start of the next note. Read up to the first colon from there, and turn those digits into
  the length. Take exactly that many characters after the colon as the text, without inspecting them, and move
  the index past them. Repeat until the string ends. This takes O(n) time, and O(n) space for the result.
key_points:
  - text: The digits up to the next colon give the note's length.
    also:
      - Parse the length prefix.
      - Read the number in front of the delimiter.
  - text: Exactly that many characters are taken as the text.
    also:
      - Slice by the length.
      - Copy the body without looking for delimiters in it.
  - text: An index jumps past the text to the next note.
    also:
      - Advance the pointer by the length.
      - Carry on from where the note ends.
misconceptions:
  - claim: Splitting the string at every colon separates the notes.
    correction: A note's text may hold colons, and runs straight into the next length.
mistakes:
  - Reading only one digit of the length.
  - Dropping empty notes.
  - Cutting each note off the front of the string copies the rest again and again.
hints:
  - Which colon can you be sure is not part of a note's text?
  - Keep a position that is always at the start of a length.
  - A length may have several digits or be 0, and a text may look like another note.
  - Once you know a length, you know where the next one starts without reading the text.
follow_ups:
  - question: Why can a colon or a digit inside a note never confuse the reader?
    answer: >-
      The reader looks for a colon only from the start of a length, and a length holds nothing but digits. The
      text is skipped by count, so its characters are never interpreted.
    key_points:
      - text: A colon is sought only from the start of a length.
        also:
          - The first colon always ends the prefix.
          - The header holds only digits.
      - text: The text is skipped by count.
        also:
          - The body is never parsed.
          - The length says where the note ends, whatever is in it.
  - question: How could you pack the notes without writing their lengths?
    answer: >-
      End each note with a delimiter, and put an escape character before any delimiter in the text. The escape
      character must itself be escaped too.
    key_points:
      - text: Delimiters inside the text are escaped.
        also:
          - Put a backslash before the separator.
          - Mark the colons that belong to a note.
      - text: The escape character is itself escaped.
        also:
          - Double the backslashes.
          - A literal escape needs marking too.
wrong:
  - why: It reads only one digit of each length.
    code: |-
      def unpack_notes(packed: str) -> list[str]:
          notes, start = [], 0
          while start < len(packed):
              end = start + 2 + int(packed[start])
              notes.append(packed[start + 2 : end])
              start = end
          return notes
  - why: It splits at anything that looks like a length, even inside a note.
    code: |-
      import re


      def unpack_notes(packed: str) -> list[str]:
          return re.split(r"\d+:", packed)[1:]
