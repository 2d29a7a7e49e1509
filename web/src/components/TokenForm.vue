<script setup lang="ts">
import { ref } from "vue";
import { locked, Refusal, request, token } from "../api/client";
import { useAction } from "../composables/loading";
import { refreshSession } from "../session";

const WRONG = "The server did not accept that token.";
const typed = ref("");
const { busy, error, start } = useAction(async () => {
  const given = typed.value.trim();
  // No token holds other characters, and a header can't.
  if (!/^[!-~]+$/.test(given)) throw new Error(WRONG);
  await request("/server", {}, { headers: { Authorization: `Bearer ${given}` } }).catch((failure) => {
    throw failure instanceof Refusal && failure.status === 401 ? new Error(WRONG) : failure;
  });
  token.value = given;
  await refreshSession();
  locked.value = false;
});
</script>

<template>
  <form class="panel padded stack" @submit.prevent="start">
    <h1>Sign in</h1>
    <label class="field">
      Token
      <input v-model="typed" type="password" required autofocus autocomplete="current-password" />
    </label>
    <p class="muted">It is the <code>SKILLPROBE_TOKEN</code> that this server was started with.</p>
    <p v-if="error" class="notice failed" role="alert">{{ error }}</p>
    <div><button class="button primary" :disabled="busy">Sign in</button></div>
  </form>
</template>

<style scoped>
form {
  width: min(380px, 100% - 24px);
  margin: 14vh auto;
  padding: 20px;
}
</style>
