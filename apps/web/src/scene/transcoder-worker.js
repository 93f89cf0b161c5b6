// Runs the script that its first message names. The server knows this file by name, and gives it a policy of its own.
self.addEventListener('message', ({ data }) => importScripts(data.script), { once: true });
