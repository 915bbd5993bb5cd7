//! Solutions as source files, and the limits on stack and memory.

use crate::run::{for_each, Folder, Ran};

/// A C program that does `body` and then hands over to our solver.
fn c_source(body: &str) -> String {
    let head = "#include <stdlib.h>\n#include <string.h>\n#include <unistd.h>\n";
    format!("{head}int main() {{ {body}; execl(getenv(\"guns\"), \"guns\", (char *) 0); }}")
}

fn grade(name: &str, source: &str, variables: &str, flags: &str) -> Ran {
    let script = format!("{variables} \"$guns\" grade --group small {flags} '{name}'");
    Folder::new().with(name, source).shell(&script)
}

#[test]
fn the_stack_may_grow_to_the_memory_limit() {
    let source = c_source("volatile char local[16 << 20]; local[0] = 1");
    let ran = grade("my stack.c", &source, "", "");
    assert!(ran.status == 0 || ran.stdout.contains("keeps the stack smaller"), "{ran:?}");
}

#[test]
#[cfg(target_os = "linux")]
fn memory_counts_when_it_is_touched_and_a_runaway_is_ended() {
    let reserves = c_source("char *volatile heap = malloc(1 << 30); heap[0] = 1");
    grade("a.c", &reserves, "", "--memory 32").says(0, "Score: 40");
    let runaway = c_source("for (;;) { char *volatile heap = malloc(4096); heap[0] = 1; }");
    grade("a.c", &runaway, "", "--memory 32").says(1, "it used more than 32 MB");
}

#[test]
fn the_compiler_and_its_flags_come_from_the_variables() {
    let source = c_source("return STATUS");
    grade("a.c", &source, "", "").says(1, "compile error\n  ./a.c");
    grade("a.c", &source, "CFLAGS='-O0 -DSTATUS=7'", "").says(1, "exit status: 7");
    grade("a.c", &source, "CC='cc -DSTATUS=8'", "").says(1, "exit status: 8");
    grade("a.cpp", "", "CXX=no-such-compiler", "").refuses("C++ needs \"no-such-compiler\"");
    grade("a.java", "", "PATH=/nowhere", "").refuses("Java needs \"javac\"");
}

#[test]
#[ignore = "slow"]
fn every_language_is_compiled_and_run() {
    let java = "package a.b; public class Other { public static void main(String[] words) \
        throws Exception { new ProcessBuilder(System.getenv(\"guns\")).inheritIO().start().waitFor(); } }";
    let sources = [
        ["a.cpp", &c_source("new int")],
        ["a b.rs", "fn main() { std::process::Command::new(env!(\"guns\")).status(); }"],
        ["queue.py", "import os, queue\nos.execl(os.environ['guns'], 'guns')"],
        ["student-7.java", java],
    ];
    for_each(sources, |[name, source]| {
        grade(name, source, "", "").says(0, "Score: 40 of 40");
        grade(name, &format!("{source} )"), "", "").says(1, "compile error\n  ");
    });
}

#[test]
#[ignore = "slow"]
fn sanitizers_and_java_name_their_causes() {
    let overrun = c_source("volatile char *volatile heap = malloc(4); heap[9] = 1");
    grade("a.c", &overrun, "CFLAGS=-fsanitize=address", "").says(1, "heap-buffer-overflow");
    let overflow = c_source("volatile int most = 2147483647; most += 1");
    grade("a.c", &overflow, "CFLAGS=-fsanitize=undefined", "").says(0, "signed integer overflow");
    let endless = "class A { public static void main(String[] words) { main(words); } }";
    grade("A.java", endless, "", "").says(1, "StackOverflowError");
}
