// Tells a player with a screen of their own that it is their turn, even in another tab.

let wasTheirTurn = false;
let sound;

export const isMuted = () => localStorage.getItem("gridrules-muted") === "yes";
export const toggleSound = () => localStorage.setItem("gridrules-muted", isMuted() ? "no" : "yes");

export function alertToTurn(page) {
  const theirTurn = page.invited && Boolean(page.choices);
  document.title = `${theirTurn ? "● Your turn · " : ""}${page.role === "seat" ? `${page.you} · ` : ""}${page.title} · gridrules`;
  document.body.classList.toggle("your-turn", Boolean(theirTurn));
  // Browsers allow neither until the page has been touched.
  if (theirTurn && !wasTheirTurn && !isMuted() && navigator.userActivation?.hasBeenActive) {
    navigator.vibrate?.(150);
    chime();
  }
  wasTheirTurn = theirTurn;
}

function chime() {
  sound ??= new AudioContext();
  const [tone, now] = [new OscillatorNode(sound, { frequency: 660 }), sound.currentTime];
  const volume = new GainNode(sound);
  tone.frequency.setValueAtTime(880, now + 0.12);
  volume.gain.setValueAtTime(0.12, now).exponentialRampToValueAtTime(0.001, now + 0.5);
  tone.connect(volume).connect(sound.destination);
  tone.start();
  tone.stop(now + 0.5);
}
