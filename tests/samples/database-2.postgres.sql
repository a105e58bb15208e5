-- A dump of the second release's PostgreSQL database after one duel. Both passwords are "correct horse".
SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;
SET default_tablespace = '';
SET default_table_access_method = heap;
CREATE TABLE public.account (
    id text NOT NULL,
    "createdAt" timestamp with time zone NOT NULL,
    "updatedAt" timestamp with time zone NOT NULL,
    "userId" text NOT NULL,
    "accountId" text NOT NULL,
    "providerId" text NOT NULL,
    password text,
    "accessToken" text,
    "refreshToken" text,
    "idToken" text,
    "accessTokenExpiresAt" timestamp with time zone,
    "refreshTokenExpiresAt" timestamp with time zone,
    scope text
);
CREATE TABLE public.kysely_migration (
    name character varying(255) NOT NULL,
    "timestamp" character varying(255) NOT NULL
);
CREATE TABLE public.kysely_migration_lock (
    id character varying(255) NOT NULL,
    is_locked integer DEFAULT 0 NOT NULL
);
CREATE TABLE public.purchase (
    "userId" text NOT NULL,
    terrain text NOT NULL,
    price integer NOT NULL
);
CREATE TABLE public.result (
    "userId" text NOT NULL,
    "matchId" text NOT NULL,
    kind text NOT NULL,
    level text NOT NULL,
    "startedAt" text NOT NULL,
    cause text,
    won integer DEFAULT 0 NOT NULL,
    own integer DEFAULT 0 NOT NULL,
    "timeMs" integer DEFAULT 0 NOT NULL,
    coins integer DEFAULT 0 NOT NULL,
    points integer DEFAULT 0 NOT NULL,
    "roomId" text
);
CREATE TABLE public.session (
    id text NOT NULL,
    "createdAt" timestamp with time zone NOT NULL,
    "updatedAt" timestamp with time zone NOT NULL,
    "userId" text NOT NULL,
    token text NOT NULL,
    "expiresAt" timestamp with time zone NOT NULL,
    "ipAddress" text,
    "userAgent" text
);
CREATE TABLE public.setting (
    name text NOT NULL,
    value text NOT NULL
);
CREATE TABLE public."user" (
    id text NOT NULL,
    "createdAt" timestamp with time zone NOT NULL,
    "updatedAt" timestamp with time zone NOT NULL,
    name text NOT NULL,
    email text NOT NULL,
    "emailVerified" boolean NOT NULL,
    image text,
    "recoveryHash" text,
    coins integer DEFAULT 0 NOT NULL,
    points integer DEFAULT 0 NOT NULL,
    "soloPoints" integer DEFAULT 0 NOT NULL,
    games integer DEFAULT 0 NOT NULL,
    wins integer DEFAULT 0 NOT NULL,
    CONSTRAINT user_coins_check CHECK ((coins >= 0))
);
CREATE TABLE public.verification (
    id text NOT NULL,
    "createdAt" timestamp with time zone NOT NULL,
    "updatedAt" timestamp with time zone NOT NULL,
    identifier text NOT NULL,
    value text NOT NULL,
    "expiresAt" timestamp with time zone NOT NULL
);
INSERT INTO public.account VALUES ('oVqprhmTXhrjR3i7Ekb50rF1SgtwwRNg', '2026-12-25 17:36:35.926+00', '2026-12-25 17:36:35.926+00', 'Ax9I5DHNSol800rszCqtXj8XBIKLy44Q', 'Ax9I5DHNSol800rszCqtXj8XBIKLy44Q', 'credential', 'dc8db00d28cb3158aa4619c3a8865d37:d4a875f91979e323befd870582105d10d91e9b882a2dbee243b6f523a30ea037cf07b70ddde49cb977c629ff4d15e911a9b430551b07118c490c700c255154b6', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.account VALUES ('kNVC8TyF4wk7IFppSNTdvNPNvhaeigKX', '2026-12-25 17:36:36.543+00', '2026-12-25 17:36:36.543+00', 'Uftt3yVuaF3w268ILSD1NUsEDXAAfgTO', 'Uftt3yVuaF3w268ILSD1NUsEDXAAfgTO', 'credential', '367b4696d0d36f345957e1f2b2c2c54e:780e9220f1e0c81f65b625833267361ff6e932771a0e8df7c94fb6a347f443c67f7d68a3ecf5bdb6802ed471bb70648086e03ebd353a76872db691d09a11e1a1', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.kysely_migration VALUES ('001-accounts', '2026-12-25T17:36:34.982Z');
INSERT INTO public.kysely_migration VALUES ('002-ledger', '2026-12-25T17:36:35.024Z');
INSERT INTO public.kysely_migration VALUES ('003-result-rooms', '2026-12-25T17:36:35.041Z');
INSERT INTO public.kysely_migration_lock VALUES ('migration_lock', 0);
INSERT INTO public.result VALUES ('Ax9I5DHNSol800rszCqtXj8XBIKLy44Q', '1b3fe78a-bf13-4ea9-9e16-4971e686504b', 'duel', 'beginner', '2026-12-25T17:36:37.377Z', 'cleared', 1, 1, 1039, 10, 50, 'DK4W8N');
INSERT INTO public.result VALUES ('Uftt3yVuaF3w268ILSD1NUsEDXAAfgTO', '1b3fe78a-bf13-4ea9-9e16-4971e686504b', 'duel', 'beginner', '2026-12-25T17:36:37.377Z', 'cleared', 0, 0, 1039, 0, 0, 'DK4W8N');
INSERT INTO public.session VALUES ('6MpZVr9Yv5FlwSPKwsMTFkOZ8ey0Zab1', '2026-12-25 17:36:35.978+00', '2026-12-25 17:36:35.978+00', 'Ax9I5DHNSol800rszCqtXj8XBIKLy44Q', 'sp4gMPIjYRmtsVGn0jJTqaeGnjweU1k7', '2027-03-25 17:36:35.978+00', '127.0.0.1', '');
INSERT INTO public.session VALUES ('UvLbxxZWydXVaN7HzhN8DQV4oU4EvDRv', '2026-12-25 17:36:36.554+00', '2026-12-25 17:36:36.554+00', 'Uftt3yVuaF3w268ILSD1NUsEDXAAfgTO', 'R7Y6PACy8CGpkxBi5kO3P38HUc1j3R3L', '2027-03-25 17:36:36.553+00', '127.0.0.1', '');
INSERT INTO public.setting VALUES ('secret', 'hFkRmuExz28ZUfaUQ5N2JiMFQ0Vx0gtOhqC9PaexM-w');
INSERT INTO public."user" VALUES ('Ax9I5DHNSol800rszCqtXj8XBIKLy44Q', '2026-12-25 17:36:35.897+00', '2026-12-25 17:36:35.897+00', 'Ann', '49915e0d7d4b402e3017d010bc1c0e83cac6c797@players.invalid', false, NULL, 'bb94454b045a1032059af924b2ba1095bac5bc4217e31016eef553d29d2666d9', 10, 50, 0, 1, 1);
INSERT INTO public."user" VALUES ('Uftt3yVuaF3w268ILSD1NUsEDXAAfgTO', '2026-12-25 17:36:36.534+00', '2026-12-25 17:36:36.534+00', 'Bob', '81b637d8fcd2c6da6359e6963113a1170de795e4@players.invalid', false, NULL, '247775d933a2781ac5ede9d6f89c85f37228efec15a60f38fcf35b5d1b2289e9', 0, 0, 0, 1, 0);
ALTER TABLE ONLY public.account
    ADD CONSTRAINT account_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.kysely_migration_lock
    ADD CONSTRAINT kysely_migration_lock_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.kysely_migration
    ADD CONSTRAINT kysely_migration_pkey PRIMARY KEY (name);
ALTER TABLE ONLY public.purchase
    ADD CONSTRAINT purchase_key PRIMARY KEY ("userId", terrain);
ALTER TABLE ONLY public.result
    ADD CONSTRAINT result_key PRIMARY KEY ("userId", "matchId");
ALTER TABLE ONLY public.session
    ADD CONSTRAINT session_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.session
    ADD CONSTRAINT session_token_key UNIQUE (token);
ALTER TABLE ONLY public.setting
    ADD CONSTRAINT setting_pkey PRIMARY KEY (name);
ALTER TABLE ONLY public."user"
    ADD CONSTRAINT user_email_key UNIQUE (email);
ALTER TABLE ONLY public."user"
    ADD CONSTRAINT user_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.verification
    ADD CONSTRAINT verification_pkey PRIMARY KEY (id);
CREATE INDEX "account_userId" ON public.account USING btree ("userId");
CREATE INDEX "result_matchId" ON public.result USING btree ("matchId");
CREATE INDEX "session_userId" ON public.session USING btree ("userId");
CREATE INDEX user_points ON public."user" USING btree (points);
ALTER TABLE ONLY public.account
    ADD CONSTRAINT "account_userId_fkey" FOREIGN KEY ("userId") REFERENCES public."user"(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.purchase
    ADD CONSTRAINT "purchase_userId_fkey" FOREIGN KEY ("userId") REFERENCES public."user"(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.result
    ADD CONSTRAINT "result_userId_fkey" FOREIGN KEY ("userId") REFERENCES public."user"(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.session
    ADD CONSTRAINT "session_userId_fkey" FOREIGN KEY ("userId") REFERENCES public."user"(id) ON DELETE CASCADE;
