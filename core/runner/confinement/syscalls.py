"""The system calls that a confined program may make. Any other fails as not permitted."""

import errno
import fcntl
import os
import socket
import tempfile
import termios
from functools import cache

import pyseccomp as seccomp
from pyseccomp import EQ, MASKED_EQ, Arg

# Landlock decides which files these reach.
_FILES = """access chdir close dup dup2 dup3 execve faccessat faccessat2 fstat fstatfs ftruncate getcwd getdents64 lseek
    lstat newfstatat pread64 pwrite64 read readlink readlinkat readv stat statx umask unlink unlinkat write writev"""
_MEMORY = "brk madvise mmap mprotect mremap munmap"
_WAITING = """clock_nanosleep epoll_create1 epoll_ctl epoll_pwait epoll_wait eventfd2 futex nanosleep pipe2 poll ppoll
    restart_syscall sched_yield"""
_ITSELF = """arch_prctl clock_getres clock_gettime exit exit_group getcpu getegid geteuid getgid getpid getrandom
    getrusage gettid gettimeofday getuid rseq rt_sigaction rt_sigprocmask rt_sigreturn sched_getaffinity
    set_robust_list set_tid_address sigaltstack sysinfo time times uname"""
_CLONE_THREAD = 0x10000


@cache
def allow_list(*, threads: bool) -> bytes:
    """The filter, as BPF for this machine. It has no network, signals to others or new processes."""
    rules = seccomp.SyscallFilter(seccomp.ERRNO(errno.EPERM))

    def allow(name: str, *conditions: Arg) -> None:
        rules.add_rule(seccomp.ALLOW, name, *conditions)

    for name in f"{_FILES} {_MEMORY} {_WAITING} {_ITSELF}".split():
        allow(name)
    # Opening for reading with O_TRUNC empties a file, and early versions of Landlock do not stop it.
    allow("openat", Arg(2, MASKED_EQ, os.O_TRUNC, 0))
    for mode in (os.O_WRONLY, os.O_RDWR):
        allow("openat", Arg(2, MASKED_EQ, os.O_ACCMODE, mode))
    for command in (fcntl.F_GETFD, fcntl.F_SETFD, fcntl.F_GETFL, fcntl.F_SETFL, fcntl.F_DUPFD, fcntl.F_DUPFD_CLOEXEC):
        allow("fcntl", Arg(1, EQ, command))
    for request in (termios.FIONREAD, termios.FIONBIO, termios.FIOCLEX):
        allow("ioctl", Arg(1, EQ, request))
    allow("prlimit64", Arg(0, EQ, 0), Arg(2, EQ, 0))  # To read its own limits.
    # Java's file channels will not start without one. It joins a process to itself, and cannot be connected elsewhere.
    allow("socketpair", Arg(0, EQ, socket.AF_UNIX), Arg(1, EQ, socket.SOCK_STREAM))
    if threads:
        allow("clone", Arg(0, MASKED_EQ, _CLONE_THREAD, _CLONE_THREAD))
    rules.add_rule(seccomp.ERRNO(errno.ENOSYS), "clone3")  # Its flags cannot be filtered. The C library tries `clone`.
    with tempfile.TemporaryFile() as file:
        rules.export_bpf(file)
        file.seek(0)
        return file.read()
