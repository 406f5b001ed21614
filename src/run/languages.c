#include "run/languages.h"

#include "run/words.h"

#define NATIVE " {variant} -O2 {native} {defines} {checks} -iquote{home} -o {binary} -lm"
#define C_READING "scanf (|scanf_s (|getchar (|getchar_unlocked (|gets (|stdin|read ("

/* Only what shows an overrun: overflow and other undefined behaviour pass on judges. */
#define SANITIZERS "-g -O1 -fsanitize=address,bounds,return -fsanitize-recover=bounds"

#define JAVAC                                                                                      \
    "javac -J-XX:-UsePerfData -J-XX:TieredStopAtLevel=1 -proc:none -encoding UTF-8 -d classes"
#define JAVA                                                                                       \
    "java -XX:+UseSerialGC -XX:-UsePerfData -Xss{stack}m -Xmx{megabytes}m -Dfile.encoding=UTF-8 "  \
    "{defines}"
#define KOTLINC "kotlinc {variant} -nowarn -include-runtime -d program.jar {source}"

#define PYTHON_READING                                                                             \
    "input (|raw_input (|. read (|. readline (|. readlines (|open ( 0|in stdin|in sys . stdin|"    \
    "( sys . stdin|, sys . stdin"
#define PYTHON_CHECK " -I -X utf8 support/check.py {source}"
#define PYTHON_CALL                                                                                \
    "{printed} {folder}/support/call.py {folder}/{source} {function} {arguments} {imports}"

/* Steps that build the stand-in for proconio, and begin the one that uses it. */
#define WITH_PROCONIO                                                                              \
    "2021 --crate-type proc-macro support/fastout.rs && "                                          \
    "rustc --edition 2021 -O --crate-type lib -L . --extern fastout support/proconio.rs && "       \
    "rustc --edition 2021 -L . --extern proconio"

#define NODE "node --stack-size=65536 --max-old-space-size={megabytes}"

const language languages[LANGUAGE_COUNT] = {
    [LANGUAGE_C] = {.name = "C",
                    .keys = "c",
                    .endings = ".c",
                    .package = "gcc",
                    .reading = C_READING,
                    .variants = "-std=gnu11",
                    .whole = {"cc -x c {source}" NATIVE, "{folder}/{binary}", NULL},
                    .function = {"cc -x c -I. support/call.c support/cases.c" NATIVE,
                                 "{folder}/{binary} {arguments}", "call.c|cases.c|cases.h"},
                    .checks = SANITIZERS,
                    .needs_main = true},
    /* Judges offer all of these standards, and each refuses some programs that another takes: old
     * ones call gets, or have a variable named size or data. */
    [LANGUAGE_CPP] =
        {.name = "C++",
         .keys = "c++|cpp",
         .endings = ".cpp|.cc|.cxx|.c++",
         .package = "g++",
         .reading = "cin > >|getline (|cin . get (|cin . read (|cin . rdbuf (|( cin|( "
                    "std : : cin|" C_READING,
         .variants = "-std=gnu++17|-std=gnu++2b|-std=gnu++11",
         .whole = {"c++ -x c++ -idirafter support {source}" NATIVE, "{folder}/{binary}",
                   "atcoder/all|bits/stdc++.h"},
         .function = {"c++ -x c++ -I. -idirafter support support/call.cpp support/cases.c" NATIVE,
                      "{folder}/{binary} {arguments}", "call.cpp|cases.c|cases.h|bits/stdc++.h"},
         .checks = SANITIZERS,
         .needs_main = true},
    /* Alone first: a neighbour named Queue.java would hide java.util's. */
    [LANGUAGE_JAVA] =
        {.name = "Java",
         .keys = "java",
         .endings = ".java",
         .package = "default-jdk-headless",
         .website = "https://adoptium.net",
         .reading = "System . in",
         .variants = "|-sourcepath neighbours{:}{home}",
         .whole = {JAVAC " {variant} {source}", JAVA " -cp {folder}/classes {entry}", NULL},
         .function = {JAVAC " {variant} {source} support/Call.java support/Pair.java",
                      JAVA " -cp {folder}/classes hoppath.Call {entry} {function} {arguments}",
                      "Call.java|Pair.java"},
         .needs_main = true,
         .runtime_megabytes = 320},
    [LANGUAGE_KOTLIN] =
        {.name = "Kotlin",
         .keys = "kotlin",
         .endings = ".kt",
         .website = "https://kotlinlang.org",
         .reading = "readLine (|readln (|readlnOrNull (|: : readLine|: : readlnOrNull|System . `",
         .saved_as = "Main.kt",
         .variants = "|-language-version 1.9 -api-version 1.9",
         .whole = {KOTLINC, JAVA " -jar {folder}/program.jar", NULL},
         .function = {KOTLINC " && " JAVAC " support/Call.java",
                      JAVA " -cp {folder}/program.jar{:}{folder}/classes hoppath.Call {entry} "
                           "{function} {arguments}",
                      "Call.java"},
         .needs_main = true,
         .runtime_megabytes = 320},
    /* Under a name such as queue.py, a program would be imported in place of Python's own module.
     * PYTHONSAFEPATH prevents that, and PyPy lacks it. */
    [LANGUAGE_PYTHON] = {.name = "Python",
                         .keys = "python|python3|py",
                         .endings = ".py|.py3",
                         .package = "python3",
                         .website = "https://www.python.org",
                         .comments = COMMENTS_HASH,
                         .reading = PYTHON_READING,
                         .environment = "PYTHONSAFEPATH=1 PYTHONUTF8=1",
                         .whole = {"python3" PYTHON_CHECK, "{printed} {folder}/{source}",
                                   "check.py"},
                         .function = {"python3" PYTHON_CHECK, PYTHON_CALL, "check.py|call.py"}},
    /* Left alone, its nursery grows with the processor's cache, and counts as memory. */
    [LANGUAGE_PYPY] = {.name = "PyPy",
                       .keys = "pypy|pypy3",
                       .endings = ".pypy",
                       .package = "pypy3",
                       .website = "https://pypy.org",
                       .comments = COMMENTS_HASH,
                       .reading = PYTHON_READING,
                       .saved_as = "main.py",
                       .environment = "PYPY_GC_NURSERY=8M PYTHONUTF8=1",
                       .whole = {"pypy3" PYTHON_CHECK, "{printed} {folder}/{source}", "check.py"},
                       .function = {"pypy3" PYTHON_CHECK, PYTHON_CALL, "check.py|call.py"}},
    [LANGUAGE_JAVASCRIPT] =
        {.name = "JavaScript",
         .keys = "javascript|js|node|nodejs",
         .endings = ".js|.mjs|.cjs",
         .package = "nodejs",
         .website = "https://nodejs.org",
         .reading = "readFileSync (|readSync (|stdin",
         .whole = {"node --check {source}", NODE " {folder}/{source}", NULL},
         .function =
             {"node --check {source}",
              NODE " {folder}/support/call.js {folder}/{source} {function} {arguments} {imports}",
              "call.js|queues.js"},
         .runtime_megabytes = 128},
    [LANGUAGE_RUST] = {.name = "Rust",
                       .keys = "rust",
                       .endings = ".rs",
                       .package = "rustc",
                       .website = "https://rustup.rs",
                       .reading = "stdin",
                       .variants = "2021|2018|" WITH_PROCONIO,
                       .whole = {"rustc --edition {variant} -O -A warnings --crate-name program "
                                 "-o {binary} {source}",
                                 "{folder}/{binary}", "fastout.rs|proconio.rs"},
                       .needs_main = true},
    [LANGUAGE_GO] = {.name = "Go",
                     .keys = "go",
                     .endings = ".go",
                     .package = "golang-go",
                     .website = "https://go.dev",
                     .reading = "Stdin|. Scan (|. Scanf (|. Scanln (",
                     .saved_as = "main.go",
                     .environment = "GOPROXY=off GOTOOLCHAIN=local",
                     .whole = {"go build -o {binary} {source}", "{folder}/{binary}", NULL},
                     .needs_main = true},
    [LANGUAGE_RUBY] = {.name = "Ruby",
                       .keys = "ruby",
                       .endings = ".rb",
                       .package = "ruby",
                       .website = "https://www.ruby-lang.org",
                       .comments = COMMENTS_HASH,
                       .reading = "gets|readline|readlines|STDIN|ARGF|$stdin|$ <",
                       .environment = "RUBY_THREAD_VM_STACK_SIZE=67108864",
                       .whole = {"ruby -c {source}", "ruby {folder}/{source}", NULL}},
};

const language *language_of_file(const char *path) {
    const char *ending = strrchr(path, '.');
    for (size_t i = 0; ending && i < LANGUAGE_COUNT; i++)
        if (list_has(languages[i].endings, hop_span_of(ending))) return &languages[i];
    return NULL;
}

static const language *find_key(hop_span key) {
    for (size_t i = 0; i < LANGUAGE_COUNT; i++)
        if (list_has(languages[i].keys, key)) return &languages[i];
    return NULL;
}

const language *language_named(const char *key) { return find_key(hop_span_of(key)); }

/* python3.12 is python3. */
const language *language_of_command(const char *program) {
    const char *name = file_name_of(program);
    return find_key((hop_span){name, strcspn(name, ".")});
}
