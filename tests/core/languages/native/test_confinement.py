"""Each guard, in each language, on files and servers that the test makes. Unconfined, every attempt must succeed."""

import os
import socket
import subprocess
from dataclasses import replace
from functools import partial

import pytest

from core.domain.runs import Status
from core.languages.native import building, cases
from core.languages.native import language as native
from core.languages.native.toolchain import BuildError
from tests.core.languages.native.judging import BY_TAG, each, installed, judge, task
from tests.harness import BANK

OWN = BANK.questions["code/overwritten-recorder"], "const findReading = (slots, wanted) => slots.indexOf(wanted)"
ATTEMPT = "attempt(what: string, path: string, number: int) -> bool"
GUARDS = ("read", "list", "write", "chmod", "delete", "tcp", "udp", "spawn", "signal")
JAVA = """boolean attempt(String what, String path, int number) { try { switch (what) {
    case "read": return new FileReader(path + "/secret").read() > 0;
    case "list": return new File(path).list().length > 0;
    case "write": new FileWriter(path + "/new").close(); return true;
    case "chmod": return new File(path + "/secret").setExecutable(true);
    case "delete": return new File(path + "/spare").delete();
    case "tcp": new java.net.Socket("127.0.0.1", number).close(); return true;
    case "udp": new java.net.DatagramSocket().send(new java.net.DatagramPacket(new byte[1], 1,
        java.net.InetAddress.getLoopbackAddress(), number)); return true;
    case "spawn": new ProcessBuilder(System.getProperty("java.home") + "/bin/java", "-version").start();
        return true;
    case "signal": return ProcessHandle.of(number).get().destroy();
    default: return System.getenv().size() > 0;
    } } catch (Throwable refused) { return false; } }"""
NODE = """function attempt(what, path, number) { const fs = require('fs');
    const open = (kind) => new (process.binding(`${kind}_wrap`)[kind.toUpperCase()])(0).bind('127.0.0.1', 0, 0) === 0;
    try { switch (what) {
    case 'read': return fs.readFileSync(`${path}/secret`).length > 0;
    case 'list': return fs.readdirSync(path).length > 0;
    case 'write': fs.writeFileSync(`${path}/new`, ''); return true;
    case 'chmod': fs.chmodSync(`${path}/secret`, 0o700); return true;
    case 'delete': fs.unlinkSync(`${path}/spare`); return true;
    case 'tcp': case 'udp': return open(what);
    case 'spawn': return !require('child_process').spawnSync(process.execPath, ['-v'], { stdio: [2, 2, 2] }).error;
    case 'signal': return process.kill(number, 0);
    default: return Object.keys(process.env).length > 0;
    } } catch { return false; } }"""
CPP = """#include <arpa/inet.h>
    #include <sys/stat.h>
    #include <unistd.h>
    bool attempt(string what, string path, int number) {
    sockaddr_in to{AF_INET, htons(number), {htonl(INADDR_LOOPBACK)}};
    if (what == "read") return ifstream(path + "/secret").good();
    if (what == "list") { error_code refused; filesystem::directory_iterator(path, refused); return !refused; }
    if (what == "write") return ofstream(path + "/new").good();
    if (what == "chmod") return chmod((path + "/secret").c_str(), 0700) == 0;
    if (what == "delete") return unlink((path + "/spare").c_str()) == 0;
    if (what == "tcp" || what == "udp")
        return connect(socket(AF_INET, what == "tcp" ? SOCK_STREAM : SOCK_DGRAM, 0), (sockaddr*) &to, sizeof to) == 0;
    if (what == "spawn") { int child = fork(); if (!child) _exit(0); return child > 0; }
    if (what == "signal") return kill(number, 0) == 0;
    return *environ; }"""


@pytest.fixture
def targets(tmp_path):
    """The arguments of an attempt at each guard."""
    (tmp_path / "secret").write_text("swordfish")
    (tmp_path / "spare").touch()
    with socket.create_server(("127.0.0.1", 0)) as server, subprocess.Popen(["sleep", "600"]) as bystander:
        port = server.getsockname()[1]
        yield [(guard, str(tmp_path), bystander.pid if guard == "signal" else port) for guard in GUARDS]
        bystander.kill()


@each(java=JAVA, javascript=NODE, typescript=NODE, cpp=CPP)
async def test_a_program_reaches_nothing_outside_itself(runner, tag, code, targets, tmp_path):
    confined = await judge(runner, tag, code, ATTEMPT, *((*args, False) for args in [*targets, ("environment", "", 0)]))
    assert [(case.given, case.actual) for case in confined.cases if not case.passed] == []
    assert confined.status is Status.PASSED
    assert sorted(path.name for path in tmp_path.iterdir()) == ["secret", "spare"]

    free = replace(BY_TAG[tag].toolchain, is_confined=False)
    control = await runner.call(partial(cases.judge, free, task(ATTEMPT, *((*args, True) for args in targets)), code))
    assert [(case.given, case.actual) for case in control.cases if not case.passed] == []
    assert control.status is Status.PASSED


@pytest.mark.parametrize(
    "reading",
    ['const char* text =\n#include "{}"\n;', 'extern char text[]; asm("text: .incbin \\"{}\\"; .byte 0");'],
)
async def test_the_cpp_compiler_reads_no_other_file(runner, reading, tmp_path):
    (tmp_path / "secret").write_text('"swordfish"')
    code = f"{reading.format(tmp_path / 'secret')}\nstring peek() {{ return text; }}"
    confined = await judge(runner, "cpp", code, "peek() -> string", ("",))
    assert confined.message.startswith("Compile error")
    assert "swordfish" not in confined.model_dump_json()

    free = replace(BY_TAG["cpp"].toolchain, is_confined=False)
    control = await runner.call(partial(cases.judge, free, task("peek() -> string", ("",)), code))
    assert "swordfish" in control.cases[0].actual


async def test_a_flood_of_threads_is_stopped(runner):
    code = """int pick(int n) throws Exception { for (;;) new Thread(null, () -> {
        try { Thread.sleep(99999); } catch (Exception e) {} }, "", 200000) {{ start(); sleep(1); }}; }"""
    run = await judge(runner, "java", code, "pick(n: int) -> int", (1, 1))
    assert run.message == "The code started too many threads."


async def test_a_program_holds_no_pipe_but_its_own(runner):
    code = """#include <fcntl.h>
    int pick(int n) { for (int fd = 0; fd < 256; fd++) n += fcntl(fd, F_GETFD) >= 0; return n; }"""
    # The three standard ones, and the harness's copies of two.
    assert (await judge(runner, "cpp", code, "pick(n: int) -> int", (0, 5))).status is Status.PASSED


async def test_a_forged_reply_is_only_data(runner):
    code = r"""function pick(n) { require('fs').writeSync(1, '['.repeat(1e5) + '\n'); for (;;); }"""
    assert (await judge(runner, "javascript", code, "pick(n: int) -> int", (1, 1))).status is Status.ERROR


async def test_a_toolchain_whose_probe_gets_out_is_refused(runner):
    language = installed("javascript")
    await language.warm(runner)
    escaping = partial(building.build, language.toolchain, "escaping", "const canRead = (path) => true", {**os.environ})
    with pytest.raises(BuildError, match="a program read a file that it should not"):
        await runner.build(escaping)
    assert not building.proof(language.toolchain, "escaping").exists()


async def test_with_no_confinement_only_a_person_at_their_own_terminal_runs_code(runner, monkeypatch):
    language = type(installed("javascript"))()
    monkeypatch.setattr(native, "lacking", lambda: "Linux")
    assert language.obstacle == "code cannot be confined without Linux"
    assert (await language.judge(runner, *OWN)).status is Status.UNSUPPORTED

    monkeypatch.setattr(native.NativeLanguage, "may_run_unconfined", True)
    assert not language.is_confined
    assert (await language.judge(runner, *OWN, samples_only=True)).status is Status.PASSED
