//! The programs to beat. Those in C++ are built for this very processor, which ours is not.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};

use crate::workspace::{root, Programs};

pub struct Peer {
    pub name: &'static str,
    pub program: PathBuf,
    pub arguments: Vec<&'static str>,
}

/// A C++ source in `xtask/peers`.
struct Driver {
    /// The program of ours that it races, and the name of its own file.
    rival: &'static str,
    source: &'static str,
    flags: &'static [&'static str],
    packages: &'static str,
    /// Each one's name in the table, and the argument that selects it.
    algorithms: &'static [[&'static str; 2]],
}

/// The likely winner comes first, as it sets the time limit for the others.
const DRIVERS: [Driver; 5] = [
    Driver {
        rival: "knights",
        source: "knights.cpp",
        flags: &["-std=c++17", "-DWITH_BOOST"],
        packages: "g++ and libboost-graph-dev",
        algorithms: &[["Boost BK", "boost-bk"], ["Boost textbook", "textbook"]],
    },
    Driver {
        rival: "knights",
        source: "knights.cpp",
        flags: &["-std=c++17", "-DWITH_LEMON", "-llemon"],
        packages: "g++ and liblemon-dev",
        algorithms: &[["LEMON", "lemon"]],
    },
    Driver {
        rival: "guns",
        source: "guns.cpp",
        flags: &["-std=c++20"],
        packages: "g++",
        algorithms: &[["Pothen-Fan", "pothen-fan"], ["Hopcroft-Karp", "hopcroft-karp"]],
    },
    Driver {
        rival: "nile",
        source: "knights.cpp",
        flags: &["-std=c++17", "-DNILE", "-DWITH_BOOST"],
        packages: "g++ and libboost-graph-dev",
        algorithms: &[["Boost BK", "boost-bk"]],
    },
    Driver {
        rival: "nile",
        source: "knights.cpp",
        flags: &["-std=c++17", "-DNILE", "-llemon"],
        packages: "g++ and liblemon-dev",
        algorithms: &[["LEMON", "lemon"]],
    },
];

pub fn build(rival: &'static str, programs: &Programs, scratch: &Path) -> Result<Vec<Peer>> {
    let mut peers = Vec::new();
    for driver in DRIVERS.iter().filter(|driver| driver.rival == rival) {
        let program = scratch.join(driver.algorithms[0][1]);
        let mut compiler = Command::new(std::env::var_os("CXX").unwrap_or("g++".into()));
        compiler.arg(root().join("xtask/peers").join(driver.source));
        compiler
            .args(["-O3", "-march=native", "-DNDEBUG", "-w", "-o"])
            .arg(&program)
            .args(driver.flags);
        let is_built = compiler.output().is_ok_and(|run| run.status.success());
        for &[name, argument] in driver.algorithms {
            match is_built {
                true => {
                    peers.push(Peer { name, program: program.clone(), arguments: vec![argument] })
                }
                false => {
                    eprintln!("note: {name} is skipped; it needs Debian's {}", driver.packages)
                }
            }
        }
    }
    if rival != "nile" {
        let program =
            programs.find("textbook").context("the textbook solution was not built")?.into();
        peers.push(Peer { name: "ac-library-rs", program, arguments: vec![rival, "ac-library"] });
    }
    Ok(peers)
}
