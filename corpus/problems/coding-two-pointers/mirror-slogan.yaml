id: code/mirror-slogan
language: python
title: Mirror slogan
difficulty: easy
patterns: [coding-two-pointers]
question: >-
  A sign maker gives a discount for a slogan that reads the same in both directions. Only letters and digits
  count, and upper and lower case are treated alike. Return whether `slogan` earns the discount. A slogan
  with no letters or digits does. Aim for O(1) extra space.
constraints:
  - '`0 <= len(slogan) <= 100_000`'
  - '`slogan` holds only printable ASCII characters.'
signature: |-
  is_mirrored(slogan: string) -> bool
samples:
  - args: [Top spot!]
    expected: true
    explanation: What counts is `topspot`, which is the same backwards.
  - args: [Top shop]
    expected: false
    explanation: The first letter is `t` and the last is `p`.
hidden:
  - edge: empty
    args: ['']
    expected: true
  - edge: single
    args: [x]
    expected: true
  - edge: boundary
    args: ['?! ,']
    expected: true
  - edge: boundary
    args: [1a2]
    expected: false
  - edge: boundary
    args: [a_b a]
    expected: true
  - edge: typical
    args: ['Stats, STATS']
    expected: true
  - edge: typical
    args: [12 Noon 21]
    expected: true
  - edge: no-answer
    args: [abcxba]
    expected: false
  - edge: order
    args: ['...ab']
    expected: false
  - edge: duplicates
    args: [aaAa]
    expected: true
reference: |-
  def is_mirrored(slogan: str) -> bool:
      left, right = 0, len(slogan) - 1
      while left < right:
          if not slogan[left].isalnum():
              left += 1
          elif not slogan[right].isalnum():
              right -= 1
          elif slogan[left].lower() != slogan[right].lower():
              return False
          else:
              left += 1
              right -= 1
      return True
references:
  java: |-
    class Solution {
        public boolean isMirrored(String slogan) {
            int left = 0, right = slogan.length() - 1;
            while (left < right) {
                char front = slogan.charAt(left), back = slogan.charAt(right);
                if (!Character.isLetterOrDigit(front)) {
                    left++;
                } else if (!Character.isLetterOrDigit(back)) {
                    right--;
                } else if (Character.toLowerCase(front) != Character.toLowerCase(back)) {
                    return false;
                } else {
                    left++;
                    right--;
                }
            }
            return true;
        }
    }
  javascript: |-
    function isMirrored(slogan) {
      const letterOrDigit = /[a-z0-9]/i;
      let left = 0;
      let right = slogan.length - 1;
      while (left < right) {
        if (!letterOrDigit.test(slogan[left])) {
          left++;
        } else if (!letterOrDigit.test(slogan[right])) {
          right--;
        } else if (slogan[left].toLowerCase() !== slogan[right].toLowerCase()) {
          return false;
        } else {
          left++;
          right--;
        }
      }
      return true;
    }
  typescript: |-
    function isMirrored(slogan: string): boolean {
      const letterOrDigit = /[a-z0-9]/i;
      let left = 0;
      let right = slogan.length - 1;
      while (left < right) {
        if (!letterOrDigit.test(slogan[left])) {
          left++;
        } else if (!letterOrDigit.test(slogan[right])) {
          right--;
        } else if (slogan[left].toLowerCase() !== slogan[right].toLowerCase()) {
          return false;
        } else {
          left++;
          right--;
        }
      }
      return true;
    }
  cpp: |-
    class Solution {
    public:
        bool isMirrored(const string& slogan) {
            int left = 0, right = ssize(slogan) - 1;
            while (left < right) {
                if (!isalnum(slogan[left])) {
                    left++;
                } else if (!isalnum(slogan[right])) {
                    right--;
                } else if (tolower(slogan[left]) != tolower(slogan[right])) {
                    return false;
                } else {
                    left++;
                    right--;
                }
            }
            return true;
        }
    };
target:
  time: O(n)
  space: O(1)
  growth: linear
  large: 100000
inputs: |-
  def random_args(rng):
      half = "".join(rng.choices("abAB12 ,_", k=rng.randint(0, 5)))
      return [half + "".join(rng.choices("ab1!", k=rng.randint(0, 3))) + half[::-1].swapcase()]


  def scaled(n, rng):
      half = "".join(rng.choices("abcDEF12 ,", k=n // 2))
      return [half + half[::-1]]
answer: >-
  Start one pointer at each end of the slogan and move them inwards. Skip any character that is not a letter
  or a digit. Compare the two characters ignoring case, and return false at the first mismatch. If the pointers
  meet, return true. This takes O(n) time and O(1) space.
key_points:
  - text: Two pointers move inwards from the two ends.
    also:
      - Use left and right pointers.
      - Walk from the front and the back towards the middle.
  - text: Characters that are not letters or digits are skipped.
    also:
      - Skip non-alphanumerics.
      - Step over spaces and punctuation.
  - text: The two characters are compared ignoring case.
    also:
      - Compare them in lower case.
      - Check that both sides match whatever their capitalisation.
misconceptions:
  - claim: Comparing the string with its reversed copy uses O(1) space.
    correction: A reversed copy takes O(n) space.
mistakes:
  - Using `isalpha` skips digits, which count.
  - A skipping loop with no bounds check runs off a slogan made of punctuation.
hints:
  - Which character must the first letter match?
  - You can compare pairs of positions without building a new string.
  - Digits count, and a slogan may be nothing but punctuation.
  - Look at the outermost two characters that count, then at what lies between them.
follow_ups:
  - question: Why prefer this to cleaning the string and comparing it with its reverse?
    answer: >-
      Cleaning and reversing build copies that take O(n) extra memory, whereas two pointers need only two
      indices.
    key_points:
      - text: Cleaning and reversing take extra memory for copies.
        also:
          - The copy costs O(n) space.
          - That way builds whole new strings.
      - text: Two pointers need only constant space.
        also:
          - Pointers are O(1) space.
          - You keep just two indices.
  - question: What if the slogan could drop one character and still qualify?
    answer: >-
      At the first mismatch, try skipping the left character and try skipping the right one. The slogan qualifies
      if either remaining range is a palindrome. The time is still linear.
    key_points:
      - text: At the first mismatch, try skipping the left or the right character.
        also:
          - Branch on dropping either side.
          - When they differ, try leaving out each in turn.
      - text: The slogan qualifies if either remaining range is a palindrome.
        also:
          - Accept if one of the two checks passes.
          - What is left must read the same both ways in one of the cases.
wrong:
  - why: It ignores digits.
    code: |-
      def is_mirrored(slogan: str) -> bool:
          kept = [c for c in slogan.lower() if c.isalpha()]
          return kept == kept[::-1]
  - why: It treats upper and lower case as different.
    code: |-
      def is_mirrored(slogan: str) -> bool:
          kept = [c for c in slogan if c.isalnum()]
          return kept == kept[::-1]
