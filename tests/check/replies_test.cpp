// Replies as people and models write them, and the second reading that --lenient gives them.
#include <algorithm>
#include <set>

#include "check/reply/assignment.hpp"
#include "check/reply/thoughts.hpp"
#include "support/ask.hpp"
#include "support/extras.hpp"
#include "support/shell.hpp"
#include "support/verdicts.hpp"

namespace getting100::test {
namespace {

constexpr const char* hand = "combine 2 3 5 7 17 --use-all";
constexpr const char* lenient_hand = "combine 2 3 5 7 17 --use-all --lenient";
constexpr CheckOptions lenient{.lenient = true};

/// With guesses before it, and chat around it.
std::string in_prose(const std::string& calculation, const std::string& guess, Random& random) {
  const std::vector<std::string> openings{"",
                                          "So we get ",
                                          "Using 1, 2 and 3: ",
                                          "Perhaps " + guess + "? No, rather ",
                                          "<think>" + guess + "</think>It is ",
                                          "I tried " + guess + " first.\n\nThen:\n> "};
  const std::vector<std::string> endings{"", ".", ", I hope", " (which took 5 minutes).",
                                         "\nDone in 2 tries"};
  const std::string wrapper = random.pick(std::vector<std::string>{"", "", "$", "`", "**"});
  return random.pick(openings) + wrapper + calculation + wrapper + random.pick(endings);
}

}  // namespace

TEST_CASE("thoughts are left out") {
  check_verdict(hand, "right",
                {"<think>\\boxed{2}</think>2+3+5+7", "<answer>2</answer></think>\n2+3+5+7",
                 "<think>a</think>Answer: 2+3+5+7\n<think>Answer: 2</think>",
                 "<answer>2+3+5+7</answer><think>or <answer>2</answer>"});
  check_verdict(hand, "value", {"<think>\\boxed{2+3+5+7}</think>2*3+5+7"});
  check_verdict(hand, "unreadable",
                {"<think><answer>2+3+5+7</answer></think>Sorry", "<think>Answer: 2+3+5+7",
                 "Well <think>\\boxed{2+3+5+7}", "<think>\\boxed{2+3+5+7}</think> \n"});
  CHECK(judged(lenient_hand, "<think>2+3+5+7").reason == "it has nothing but thoughts");
  check_verdict("combine 12 12", "unreadable", {"1<think></think>2"});
}

TEST_CASE("every model's thoughts are left out") {
  const std::vector<std::pair<std::string, std::string>> tags{
      {"<thinking>", "</thinking>"},
      {"[THINK]", "[/THINK]"},
      {"<THINK>", "</Think>"},
      {"<thought>", "</thought>"},
      {"<reasoning>", "</reasoning>"},
      {"<seed:think>", "</seed:think>"},
      {"<|begin_of_thought|>", "<|end_of_thought|>"},
      {"analysis", "assistantfinal"},
      {"<|start|>assistant<|channel|>analysis<|message|>",
       "<|end|><|start|>assistant<|channel|>final<|message|>"}};
  for (const auto& [opening, closing] : tags) {
    const std::string thought = "Maybe <answer>2+3+5+7</answer>" + closing;
    check_verdict(hand, "right", {opening + thought + "2+3+5+7"});
    check_verdict(hand, "value", {opening + thought + "2*3+5+7"});
    check_verdict(hand, "unreadable", {opening + thought, opening + "The answer is 2+3+5+7. Let me"});
    check_verdict(std::string(hand) + " --thinking", "value", {thought + "2*3+5+7"});
  }
  check_verdict(hand, "right",
                {"analysis: the answer is 2+3+5+7", "final2+3+5+7", "analysis shows \\boxed{2+3+5+7}",
                 "<|channel|>final<|message|>2+3+5+7<|return|>\n", "<think>[THINK]</think>2+3+5+7"});
  check_verdict(
      hand, "unreadable",
      {"analysis\\boxed{2+3+5+7}", "\nanalysis2+3+5+7 = \\boxed{17}", "<think>[/THINK]\\boxed{2+3+5+7}"});
}

TEST_CASE("a prompt may open the thought") {
  const std::string thinking = std::string(hand) + " --thinking";
  check_verdict(thinking, "right", {"2*3?</think>2+3+5+7", "<think>2*3?</think>2+3+5+7"});
  check_verdict(thinking, "unreadable", {"2+3+5+7", "So the answer is 2+3+5+7. Wait", "none"});
  check_verdict("fill _+5=12 --thinking", "unreadable", {"7"});
  for (const char* prompt :
       {"Make 24.\n<think>\n", "Work in <think> </think> tags. Assistant: <think>", "[THINK]",
        "<|im_start|>assistant\n<think>\nOkay, so", "assistant<|channel|>analysis<|message|>We"})
    CHECK(ends_in_open_thought(prompt));
  for (const char* prompt : {"", "Make 24.", "<think>\n\n</think>\n\n",
                             "Reason in <think> tags, then answer.", "Start with `<think>`, then answer."})
    CHECK_FALSE(ends_in_open_thought(prompt));
}

TEST_CASE("double brackets, headings and JSON mark an answer") {
  const std::vector<std::string> frames{
      "Add them, giving:\n\n[[@]]",
      "I get **[[@]]**.\nCheck: 10 + 7 = 17.",
      "Not [[2*3]] but [[ \\boxed{@} ]], I think",
      "So [[@]] = 17",
      "Try 2*3.\n### Final Answer\n@",
      "Try 2*3.\r\n## ✅ **The final answer**\r\n\r\n**@**\r\nDone",
      "Try 2*3.\n### Final Answer ✅\n> **@**",
      "Try 2*3.\nAnswer\n======\n@",
      "Try 2*3.\n**Answer**\n$$\n@\n$$",
      "Step 4: Final Answer\n@\n### Check the answer\n10 + 7 = 17",
      R"({"answer": "@"})",
      R"({"work": "The answer is 2*3", "answer": "\\boxed{@}"})",
      R"({"answer": "@", "steps": [1, {"a": "}"}], "why": "the answer is 2*3"})",
      R"({"first_answer": "2*3", "final_answer" : "@"})",
      "Here:\n```json\n{\n  \"answer\": \"@\"\n}\n```\nDone",
      "{'answer': '@'}",
      R"({"answer": @})"};
  for (const std::string& frame : frames) {
    check_verdict(hand, "right", {std::string(frame).replace(frame.find('@'), 1, "2+3+5+7")});
    check_verdict(hand, "value", {std::string(frame).replace(frame.find('@'), 1, "2*3+5+7")});
  }
  check_verdict("combine 1 2 8 24", "right",
                {"8 * [[1+2]]", "[[1+2]]*8", "Answer: [[1+2]*[8]]", "So 8*(1+2) = [[24]].",
                 R"x({"answer": "8 \u00d7 (1+2)"})x", R"x({"answer": "8 \\times (1+2)"})x",
                 R"x({"answer": "8 \times (1+2)"})x", R"({"answer": "1+2=3\n3*8=24"})",
                 R"({"answer": [ "1+2=3", "3*8=24" ]})"});
  check_verdict("combine 4 6 24", "value", {"[[4*6]] = 25"});
  check_verdict("combine 4 6 24", "unreadable",
                {R"({"answer": null})", R"({"answer": "4*6)", R"({"answer":)"});
  check_verdict("fill AB+B=BA", "right", {R"({"answer": {"A": 8, "B": 9}})", R"({"answer": "A=8, B=9"})"});
}

TEST_CASE("a check mark or a further sentence does no harm") {
  check_verdict(
      hand, "right",
      {"Answer: 2+3+5+7 = 17 ✓", "Answer: **2+3+5+7 = 17** ✅", "Answer: $2+3+5+7 = 17$ ✔️.",
       "\\boxed{2+3+5+7 \\checkmark}", "Answer: 2+3+5+7 = 17 ✓ All four are used.",
       "Answer:\n2+3=5 ✓\n5+5=10 ✓\n10+7=17 ✓", "Final answer: 2+3+5+7 = 17. This uses all 4 numbers.",
       "Answer: ✔️ 2+3+5+7", "Answer: 2+3+5+7. 2 and 3 come first.",
       "\\boxed{2+3+5+7}\nAnswer:\n1. Add them all", "**Answer: 2+3+5+7 = 17.** I hope so",
       "Answer: 2+3+5+7 = 17! It's easy", "Answer:\n1. 2+3=5\n2. 5+5=10\n3. 10+7=17"});
  check_verdict(hand, "solvable", {"Answer: none. I tried 100 ways."});
  check_verdict(
      hand, "unreadable",
      {"Answer: 2+3+5+7 = 17 ✗", "Answer: 2+3+5+7 ✓ + 1", "\\boxed{2+3+5+7}\nAnswer: No. Take 2*3+5+7"});
  check_verdict(lenient_hand, "right", {"Answer: 2+3 = 5. Then 5+5+7 = 17"});
  check_verdict("fill 9_1_2_3=3", "right", {"Answer:\n---"});
  check_verdict("fill AB+B=BA", "right", {"Answer: A = 8. B = 9", "Answer: A = 8, B = 9. That fits."});
}

TEST_CASE("an answer that is retracted does not score") {
  check_verdict(
      hand, "value",
      {"\\boxed{2+3+5+7} is wrong, so the answer is \\boxed{18}", "Answer: 2+3+5+7\nFinal answer: **1,700**",
       "[[2+3+5+7]]? No, the answer is -17. This answer is final.", "\\boxed{2+3+5+7}\nAnswer: 18!"});
  check_verdict(hand, "right",
                {"\\boxed{2+3+5+7}\nAnswer: 18\nNo, \\boxed{17.0}", "Answer: 18\n\\boxed{2+3+5+7}"});
  CHECK(judged(lenient_hand, "2+3+5+7 = 17, so the answer is 18").reason ==
        "makes 17, but then gives 18 as the answer");
  check_verdict("fill _+5=12", "right",
                {"\\boxed{7+5=12}\nAnswer: 7", "\\boxed{7+5=12}\nAnswer: 12", "Answer: 7"});
  check_verdict("fill 2x+3=27", "right",
                {"The answer is found from 2 * 12 = 24, so \\boxed{12}", "\\boxed{x = 11}? No, \\boxed{12}"});
  check_verdict("fill 2x+3=27", "value", {"\\boxed{x = 12}? No, \\boxed{11}"});
  check_verdict("fill _+5=12", "value", {"\\boxed{7+5=12}\nAnswer: 5"});
}

TEST_CASE("LaTeX needs no braces around one digit") {
  check_verdict("combine 6 2 8 24", "right",
                {R"(\frac62 \times 8)", R"(\dfrac 6 2 \cdot 8)", R"(\frac{6 \cdot 8}2)", R"(\frac6{2}8 = 24)",
                 R"(So $8\cdot\tfrac62 = \boxed{24}$)"});
  check_verdict("combine 6 2 3", "right", {R"(\boxed{\frac62}, and the answer is 3)"});
  check_verdict("combine 4 4 9 --repeating", "right",
                {R"(4 / .\dot{4})", R"(4 / .\dot 4)", R"(\frac4{.\overline4})"});
}

TEST_CASE("the last marker with more than a number or words counts") {
  check_verdict(
      hand, "right",
      {"\\boxed{2*3+5+7} is wrong.\nAnswer: 2+3+5+7", "Answer: 2*3\nNo, \\boxed{2+3+5+7}",
       "\\boxed{2+3+5+7}\nFinal answer: 17", "\\boxed{2+3+5+7}, so \\boxed{17}. This answer is correct.",
       "The ANSWER IS 2+3+5+7 = 17.", "So the answer is: **2+3+5+7**.", "The answer is $2+3+5+7$. I hope so.",
       "The answer is:\n1. 2+3=5\n2. 5+5=10\n3. 10+7=17", "Answer：2+3+5+7",
       "Final answer:\nThe sum is:\n\n**Namely:**\n2+3+5+7", "Not 2*3.\n```text\n2+3+5+7\n```\n",
       "The answer isn't 2*3\n~~~\n2+3+5+7\n~~~"});
  check_verdict(hand, "value",
                {"\\boxed{2+3+5+7} is wrong. Final answer: 2*3+5+7",
                 "The answer is 2+3+5+7. No, the answer is 2*3+5+7", "Answer: 2*3+5+7\n```\n2+3+5+7\n```"});
  check_verdict(hand, "solvable", {"\\boxed{2+3+5+7}? No.\nAnswer: none"});
  check_verdict(hand, "numbers", {"2+3+5+7\nAnswer: 17"});
  check_verdict(
      hand, "unreadable",
      {"\\boxed{2+3+5+7}\nAnswer: rather 2*3+5+7", "```\n2+3+5+7\n```\nor not", "The answer is not 2+3+5+7"});
}

TEST_CASE("a number in a box is the value of the equation that it ends") {
  check_verdict(
      hand, "right",
      {"2+3+5+7 = \\boxed{17}", "We get $2+3+5+7 = \\boxed{17}$. Done", R"x(Answer: \(2+3+5+7=\boxed{17}\))x",
       "\\boxed{2*3}? No:\n\\[\\begin{aligned} 2+3+5+7 &= 10+7 \\\\\n &= \\boxed{17}\n\\end{aligned}\\]"});
  check_verdict(hand, "value", {"2+3+5+7 = \\boxed{18}", "\\boxed{2+3+5+7} or 2*3+5+7 = \\boxed{17}"});
  check_verdict(hand, "numbers",
                {"2+3+5+7 = \\boxed{17} + 1", "2+3+5+7, so n = \\boxed{17}", "2+3+5+\\boxed{7}",
                 "\\boxed{1} + 2+3+5+7 = \\boxed{17}"});
  check_verdict(hand, "unreadable", {"9 %\n2+3+5+7 = \\boxed{17}", "So 2a + 2+3+5+7 = \\boxed{17}"});
}

TEST_CASE("claims") {
  const std::vector<std::string> claims{"Cannot form 17",
                                        "cannot make 17 with the given numbers.",
                                        "CANNOT BE DONE",
                                        "NO ANSWER",
                                        "So: [[no answer]]",
                                        "Not possible with the given constraints",
                                        "no solution for 17 (within 100 digits)",
                                        "no solution (within 50 digits and 6 roots)"};
  check_verdict(hand, "solvable", claims);
  check_verdict("combine 2 3 17", "right", claims);
  check_verdict("combine 2 3 17", "unreadable",
                {"cannot make 18", "cannot make", "cannot make with the given numbers", "none for",
                 "nonetheless", "none with the given"});
}

TEST_CASE("assignments") {
  const auto read = [](std::string_view text) {
    std::string found;
    for (const auto& [letter, value] : read_assignments(text).value_or(std::vector<Assignment>()))
      (found += letter) += value;
    return found;
  };
  for (const char* text : {"A=8,b=19", "A: 8\r\nb : 19.", R"({"A": 8, "b": "19"})",
                           "- **A** = 8\n- **b** = 19", "$A = 8$, and $b = 19$"})
    CHECK(read(text) == "A8b19");
  CHECK(read("n = -2/3; m = 0.5") == "n-2/3m0.5");
  for (const char* text :
       {"", "AB = 8", "A = 8 + 1", "A = 8 * 2", "A = B", "A = 8b = 9", "A = 8 or b = 9", "8 = A", "A = 8, 9"})
    CHECK(read(text).empty());
}

TEST_CASE("wrappers change nothing") {
  check_verdict(hand, "right",
                {"[[2+3+5+7=17]]", R"(\boxed{\left[\left[2+3\right]+5+7 = 17\right]})", "[[2+3]+[5+7]]",
                 R"(\left[2+3\right]+\left[5+7\right])", "2+3+5+7 == 17"});
  for (const std::string label : {"", "Answer: ", "**Final answer:**\n"}) {
    for (const char* answer : {"`2+3+5+7`", "```\n2+3+5+7\n```", "```python\r\n2+3+5+7\r\n```", "“2+3+5+7”.",
                               "\"\"\"\n2+3+5+7 = 17\n\"\"\"", "**$2+3+5+7$**", "\\[\n2+3+\n5+7\n\\]"})
      check_verdict(hand, "right", {label + answer});
  }
  check_verdict(hand, "right", {"Answer:\n```\n2+3=5\n5+5=10\n10+7=17\n```\nor 2*3"});
  check_verdict(hand, "unreadable", {"```", "`2+3+5+7", "`2+3`+`5+7`"});
}

TEST_CASE("the lines after a label are steps, unless the first makes the target") {
  check_verdict(hand, "right",
                {"Answer: 2+3=5\n5+5=10\n10+7=17\nThanks", "Answer:\n2+3=5,\n5+5=10,\n10+7=17.",
                 "Answer: 2+3+5+7=17\n1+1=2"});
  check_verdict(hand, "numbers", {"Answer: 2+3=5\n\n5+5=10\n10+7=17"});
}

TEST_CASE("other spellings") {
  check_verdict(hand, "right",
                {"２＋３＋（５＋７）＝１７", "\uFEFF2\u2003+3\u200B+5\u3000+7\u2060",
                 R"(\displaystyle\bigl(2+3\bigr)\!+\:5\quad+\ 7)"});
  check_verdict("combine 6 2 3", "right", {"6:2", "6 : 2", "6 :2"});
  check_verdict("combine 6 2 3", "unreadable", {"6: 2"});
  check_verdict("combine 6 2 12", "right", {"6∗2", "6⋅2", "6✕2", R"(6\ast2)"});
  check_verdict("combine 3 2 10 3072 --ops *^", "right", {"3*2¹⁰"});
  check_verdict("combine 3 9 --ops ^", "numbers", {"3²"});
  check_verdict("combine 7 7/9 --repeating", "right", {".7~", R"(.\overline{7})"});
  check_verdict("combine 50 75 2 7500", "right", {"50*75*2 = 7,500", "50*75 = 3,750, 3,750*2 = 7{,}500"});
  check_verdict("combine 2 3 100 500", "right", {"2+3=5,100*5=500"});
  check_verdict("combine 2 3 100", "right", {"Not possible.", R"(\text{No solution exists})", "unsolvable"});
}

TEST_CASE("cards are numbers in the game of 24 alone") {
  check_verdict("combine 1 11 12 13 24 --game 24", "right",
                {"(K - J) * Q * A", "(k-j)xqxa", "Q(13 - J)/A", "K - J = 2, 2 x Q = 24, 24 / A = 24"});
  check_verdict("combine 1 11 12 13 24 --game 24", "unreadable",
                {"-q", "(K - J) * QA", "(King - J) * Q * A"});
  check_verdict("combine 1 11 12 13 24 --game 24 --lenient", "right",
                {"A quick one: (K - J) * Q * A, a joy"});
  check_verdict("combine 1 11 12 13 24", "unreadable", {"(K - J) * Q * A"});
}

TEST_CASE("steps may be listed and have notes") {
  check_verdict(
      hand, "right",
      {"- 2+3=5\n- 5+5=10\n- 10+7=17", "• 2+3=5\n• 5+5=10\n• 10+7=17", "1) 2+3=5; 2) 5+5=10; 3) 10+7=17",
       "Step 1: 2+3=5 (left: 5, 5, 7)\nStep 2: 5+5=10\nStep 3: 10+7=17 (left: 17)"});
  check_verdict(hand, "operators", {"- 2+7=5\n5+5=10\n10+3=13"});
  check_verdict("combine 2 7 9 4 --negation", "right", {"- 2+7=5\n- 5+9=4"});
}

TEST_CASE("the last step may leave out its result, or say the whole answer") {
  const std::string round = "combine 25 3 7 10 680 --use-all";
  check_verdict(
      round, "right",
      {"25 x 3 = 75\n75 - 7 = 68\n68 x 10", "25 x 3 = 75, 75 - 7 = 68, 68 x 10", "25 x 3 = 75\n(75 - 7) x 10",
       "25 x 3 = 75\n75 - 7 = 68\n68 x 10\n= 680", "- 25 x 3 = 75\n- 75 - 7 = 68\n- 68 x 10",
       "25 x 3 - 7 = 68; 68 x 10 = 680; 680", "25 x 3 = 75\n75 - 7 = 68\n(25 x 3 - 7) x 10",
       "680 = (25 x 3 - 7)\nx 10", "680 = (25 x 3 - 7) x\n10"});
  check_verdict(round, "value",
                {"25 x 3 = 75\n75 - 7 = 68\n68 + 10", "25 x 3 = 75\n75 + 7 = 68\n68 x 10",
                 "(25 x 3 - 7) x 10 = 680\n- 1"});
  check_verdict(round, "numbers", {"25 x 3 = 76\n(25 x 3 - 7) x 10"});
  check_verdict(round, "unreadable", {"25 x 3, 75 - 7 = 68, 68 x 10"});
  check_verdict("combine 5 5 25", "right", {"5 * 5 = 25,000/1000"});
}

TEST_CASE("digits in order and templates may be answered in steps") {
  check_verdict("123456789 +-- 100", "right",
                {"123 - 45 = 78, 78 - 67 = 11, 11 + 89", "123 - 45 = 78\n78 - 67 = 11\n89 + 11 = 100",
                 "45 + 67 = 112\n123 - 45 - 67 + 89"});
  check_verdict("123456789 +-- 100", "numbers", {"123 + 89 = 212, 212 - 45 = 167, 167 - 67"});
  check_verdict("123456789 +-- 100", "value", {"123 - 45 = 79, 79 - 67 = 11, 11 + 89"});
  check_verdict("123 +* 9", "operators", {"1 + 2 = 3, 3 * 3 = 9"});
  check_verdict("123 +* 9 --parens", "right", {"1 + 2 = 3, 3 * 3 = 9"});
  check_verdict("123 +* 9 --left-to-right", "right", {"1 + 2 = 3, 3 * 3"});
  CHECK(judged("123 +* 9 --left-to-right", "2 * 3 = 6, 1 + 6").verdict != Verdict::right);
  check_verdict("2314 +** 10 --parens", "right", {"2 * 3 = 6, 1 * 4 = 4, 4 + 6"});

  check_verdict("fill 1_2_3=7", "right",
                {"2 x 3 = 6\n1 + 6 = 7", "2 x 3 = 6\n6 + 1", "2 x 3 = 6; 1 + 2 x 3"});
  check_verdict("fill 1_2_3=9", "operators", {"1 + 2 = 3\n3 x 3 = 9"});
  check_verdict("fill 1_2_3=9 --left-to-right", "right", {"1 + 2 = 3\n3 x 3 = 9"});
  check_verdict("fill 1_2_3=9 --left-to-right", "operators", {"2 x 3 = 6\n1 + 6"});
  check_verdict("fill _+17=42", "right", {"42 - 17 = 25\n25", "42 - 17 = 25\n25 + 17 = 42"});
  check_verdict("fill _+17=42", "value", {"42 - 17 = 24\n24"});
  check_verdict("123 ++ 6", "unreadable", {repeated("1 + 2 = 3, ", 1000) + "3 + 3"});
}

TEST_CASE("the steps that the program prints are right for digits in order") {
  Solver solver;
  for (int round = 0; round < rounds(200); ++round) {
    Random random(round);
    const DigitPuzzle puzzle{random.text("123456789", random.between(3, 6)),
                             "+-*/",
                             {.any = true, .parens = random.percent(50), .no_join = true}};
    std::vector<std::pair<Number, std::string>> found;
    solver.solve(puzzle, Targets(0, 12), Question::best, [&](const Answer& answer) {
      if (answer.kind == Answer::Kind::equation)
        found.emplace_back(Number::parse(answer.target), to_steps(answer.equation));
      return true;
    });
    for (const auto& [target, steps] : found) {
      CAPTURE(words_for(puzzle), steps);
      REQUIRE(check(solver, puzzle, target, steps).verdict == Verdict::right);
      const std::string open_ended = steps.substr(0, steps.rfind('='));
      REQUIRE(check(solver, puzzle, target, open_ended).verdict == Verdict::right);
      REQUIRE(check(solver, puzzle, target, open_ended + "+ 1").verdict != Verdict::right);
    }
  }
}

TEST_CASE("in prose, the last calculation counts, or the last few as steps") {
  check_verdict(
      lenient_hand, "right",
      {"I get 2+3+5+7 = 17!", "Not 2*3+5+7 = 18, but (2+3+5+7).", "2+3 = 5+5 = 10+7 = 17", "2+3 = 5+5 = 10+7",
       "Try 2*7 = 14. No. First 2+3 = 5, then 5+7 = 12, and 5+12", "1. We add 2+3 = 5\n2. Then 5+5+7 = 17",
       "<answer>It is 2+3+5+7</answer> as 1+1 = 2", "Here goes - 2+3+5+7 = 17 - I think", "2+3+5+7 = 17\n17",
       "2+3 = 5\n5\n5+5+7 = 17", "2+3 = 5 and 5+5+7 = 17, so the answer is 17",
       "As 2+3 = 5, the answer is 5+5+7", "As 2+3 = 5, we get 5+5+7 = \\boxed{17}", "So 2+3+5+7\n= 17",
       "n = 2+3+5+7", "答案是2+3+5+7✓"});
  check_verdict(lenient_hand, "value", {"2+3+5+7 or 2*3+5+7", "So 2+3+5+7 = 18", "2+3 = 6+5 = 10+7 = 17"});
  check_verdict(lenient_hand, "numbers", {"So 10+7 = 17", "First 2+3 = 6, then 5+5+7 = 17, so 17*1"});
  check_verdict(lenient_hand, "unreadable", {"It is 17", "2, 3, 5 and 7"});
  check_verdict("combine 3 6 --factorial --lenient", "right", {"It is 3!"});
  check_verdict("combine 7 2 7/2 --fractions --lenient", "solvable", {"no solution for 7/2"});
  check_verdict("123 ++ 6 --lenient", "right", {"It is 1+2+3."});
}

TEST_CASE("a piece of a calculation never scores") {
  for (const std::string before :
       {"9",      "9.",  "9 - ", "9 -\n", "9 // ", "9 % ", "9/(",    "9 ≈ ", "9 ",       "√",
        "-",      "∛",   "1e",   "2a + ", "2a - ", "n - ", "one + ", "π ",   "9 times ", "9 divided by ",
        "minus ", "log("})
    CHECK(judged("combine 3 5 15 --lenient", "so " + before + "3*5").verdict != Verdict::right);
  for (const std::string after :
       {"9",        ".9",          ",9",    "²",        "\n- 9",         " // 9", " % 9",
        " ≠ 15",    " = 9",        ") * 9", " 9",       "! + 9",         "⁻¹",    "½",
        " + ½",     "e3",          "x",     " - n",     " + one",        " +",    " mod 9",
        " Squared", "\nminus one", "\\pi",  " = 15\n9", " = 15\n15\n+ 9"})
    CHECK(judged("combine 3 5 15 --lenient", "so 3*5" + after).verdict != Verdict::right);
}

TEST_CASE("a solution is right in prose, and a slip in it is right only if the reference says so") {
  std::multiset<std::string> verdicts;
  Solver solver;
  for (int round = 0; round < rounds(300); ++round) {
    Random random(round);
    const ExtraRules extras = random.percent(60) ? ExtraRules() : draw_extras(random, 30);
    const bool is_combine = round % 3 != 0;
    const Puzzle puzzle = is_combine ? Puzzle(draw_combine(random, extras)) : draw_digits(random, extras);
    std::vector<Reply> replies = ask(solver, puzzle, "0..30", Question::best);
    std::erase_if(replies,
                  [](const Reply& reply) { return !reply.is_match || !contains(reply.expression, " "); });
    for (int i = 0; i < 12 && !replies.empty(); ++i) {
      const Reply reply = random.pick(replies);
      const std::string slip = mutated(reply.expression, random);
      CAPTURE(words_for(puzzle), reply.value);
      const auto verdict_on = [&](const std::string& text) {
        UNSCOPED_INFO(text);
        return name_of(check(solver, puzzle, Number::parse(reply.value), text, lenient).verdict);
      };
      REQUIRE(verdict_on(in_prose(reply.expression, slip, random)) == "right");
      if (slip.find_first_of(" +*/^") == std::string::npos) continue;
      const std::string verdict = *verdicts.insert(reference::verdict(puzzle, mpq_class(reply.value), slip));
      REQUIRE(verdict_on(in_prose(slip, reply.expression, random)) == verdict);
    }
  }
  for (const char* verdict : {"numbers", "operators", "steps", "value", "right"})
    CHECK(verdicts.count(verdict) > 5);
}

TEST_CASE("a marker names the same answer wherever it stands, and no text makes a piece score") {
  const std::vector<std::string> frames{"\\boxed{?} is wrong. Final answer: @",
                                        "Answer: ?\nNo, the answer is @. Done",
                                        "\\boxed{@}\nAnswer: as above",
                                        "Answer:\nAs follows:\n@",
                                        "I tried ?\n```\n@\n```",
                                        "[[@]]",
                                        "<answer>@</answer><think><answer>?</answer>"};
  const std::vector<std::string> spoilers{"@⁻¹",   "@ + ½",   "∛@",      "@e3",      "2a + @",
                                          "@ - π", "@ mod 5", "@ cubed", "2 times @"};
  const auto filled = [](std::string frame, const std::string& answer, const std::string& other) {
    if (contains(frame, "?")) frame.replace(frame.find('?'), 1, other);
    return frame.replace(frame.find('@'), 1, answer);
  };
  Solver solver;
  for (int round = 0; round < rounds(300); ++round) {
    Random random(round);
    const Puzzle puzzle = round % 3 != 0 ? Puzzle(draw_combine(random, {})) : draw_digits(random, {});
    for (const Reply& reply : ask(solver, puzzle, "0..12", Question::best)) {
      const std::string slip = reply.is_match ? mutated(reply.expression, random) : "";
      if (!contains(reply.expression, " ") || !contains(slip, " ")) continue;
      const auto verdict_on = [&](const std::string& text, const CheckOptions& options = {}) {
        UNSCOPED_INFO(words_for(puzzle) + ": " + text);
        return name_of(check(solver, puzzle, Number::parse(reply.value), text, options).verdict);
      };
      const std::string frame =
          random.percent(20) ? "Not \\boxed{?} but $@ = \\boxed{" + reply.value + "}$." : random.pick(frames);
      REQUIRE(verdict_on(filled(frame, reply.expression, slip)) == "right");
      REQUIRE(verdict_on(filled(frame, slip, reply.expression)) ==
              reference::verdict(puzzle, mpq_class(reply.value), slip));
      REQUIRE(verdict_on("So " + filled(random.pick(spoilers), reply.expression, ""), lenient) ==
              "unreadable");
    }
  }
}

TEST_CASE("a running equation is right, and with one false result is not") {
  Solver solver;
  for (int round = 0; round < rounds(1000); ++round) {
    Random random(round);
    std::size_t value = random.between(1, 20);
    CombinePuzzle puzzle{{static_cast<std::int64_t>(value)}, {.use_all = true}};
    std::string right = "I did " + std::to_string(value);
    std::string wrong = right;
    const std::size_t steps = random.between(2, 5);
    const std::size_t false_step = random.between(1, steps);
    for (std::size_t step = 1; step <= steps; ++step) {
      const std::size_t number = random.between(1, 20);
      const bool adds = random.percent(50);
      value = adds ? value + number : value * number;
      puzzle.numbers.emplace_back(static_cast<std::int64_t>(number));
      const std::string work = (adds ? " + " : " x ") + std::to_string(number) + " = ";
      right += work + std::to_string(value);
      wrong += work + std::to_string(value + (step == false_step ? 1 : 0));
    }
    CAPTURE(right, wrong);
    const Number target = static_cast<std::int64_t>(value);
    REQUIRE(check(solver, puzzle, target, right, lenient).verdict == Verdict::right);
    REQUIRE(check(solver, puzzle, target, wrong, lenient).verdict != Verdict::right);
  }
}

// Were the time quadratic, any of these would take hours.
TEST_CASE("a reply of megabytes gets a verdict") {
  for (const std::string piece : {"<think>",
                                  "</think>",
                                  "<think></think>a",
                                  "<answer>",
                                  "\\boxed{",
                                  "answer:",
                                  "`",
                                  "**a",
                                  "(",
                                  "(left:",
                                  "1,000",
                                  "1+",
                                  "1 = ",
                                  "3*5=15\n",
                                  "3*5 %\n",
                                  "\u200B",
                                  "answer is ",
                                  "answer:\n",
                                  "1=\\boxed{1}",
                                  "\\boxed{a} ",
                                  "\n=",
                                  "none ",
                                  "[[1]] ",
                                  "[[1]]+",
                                  "]]",
                                  "[THINK]",
                                  "\"answer\":[",
                                  R"("answer":"1",)",
                                  "# answer\n",
                                  "\\frac1",
                                  "answer: 1. (",
                                  "answer:\n---\n",
                                  "answer: 1 ✓ ",
                                  "[[",
                                  "3*5=15\n15\n",
                                  " "}) {
    CAPTURE(piece);
    for (const std::size_t bytes : {300'000U, 3'000'000U}) {
      const std::string reply = repeated(piece, bytes / piece.size());
      CHECK(judged("combine 3 5 16 --lenient", reply).verdict != Verdict::right);
      if (bytes > 1'000'000 && piece != "<think>" && piece != "[THINK]")
        check_verdict("combine 3 5 15", "right", {reply + "<answer>3*5</answer>"});
    }
  }
}

}  // namespace getting100::test
